// These effects change the deck behind the hand's back, so they are only for the end of a round.

import { cardOf, rankOf, suitOf, type Rank } from '../../../../shared/cards.ts';
import type { Face } from '../../../../shared/games/malatro/pieces.ts';
import { phrase } from '../../../../shared/words/messages.ts';
import { hasSuit, highToLow, longestSuitIn } from '../faces.ts';
import { COURT } from './card-kinds.ts';
import type { Effect } from './effect.ts';
import type { Treatment } from './enhancement.ts';

export const burnsAny: Effect = {
  text: phrase('effect.burns'),
  does: ({ deck }, { random, spareCards }) =>
    spareCards > 0 ? { deck: deck.toSpliced(random.below(deck.length), 1) } : null,
};

export const enhancesAny = ({ id, name, text }: Treatment): Effect => ({
  text: phrase('effect.enhances', { name, text }),
  does({ deck }, { random }) {
    const plain = [...deck.keys()].filter((place) => !deck[place]?.enhancement);
    if (plain.length === 0) return null;
    const place = random.pick(plain);
    return {
      deck: deck.with(place, { ...(deck[place] as Face), enhancement: id }).sort(highToLow),
    };
  },
});

/** Changes so many cards, picked by chance from those that `isFit`. */
function changesAny(
  count: number,
  isFit: (face: Face) => boolean,
  change: (face: Face) => Face[],
): Effect['does'] {
  return ({ deck }, { random }) => {
    const fit = [...deck.entries()].flatMap(([place, face]) => (isFit(face) ? place : []));
    if (fit.length === 0) return null;
    const picked = random.shuffle(fit).slice(0, count);
    return {
      deck: deck
        .flatMap((face, place) => (picked.includes(place) ? change(face) : face))
        .sort(highToLow),
    };
  };
}

export const enhancesSome = (count: number, { id, name, text }: Treatment): Effect => ({
  text: phrase('effect.enhances-some', { count, name, text }),
  does: changesAny(
    count,
    (face) => !face.enhancement,
    (face) => [{ ...face, enhancement: id }],
  ),
});

export const turnsAnyInto = (count: number, rank: Rank): Effect => ({
  text: phrase('effect.turns-into', { count, rank }),
  does: changesAny(
    count,
    ({ card }) => rankOf(card) !== rank,
    (face) => [{ ...face, card: cardOf(rank, suitOf(face.card)) }],
  ),
});

export const copiesCourt = (count: number): Effect => ({
  text: phrase('effect.copies-court', { count }),
  does: changesAny(count, COURT.has, (face) => [face, { ...face }]),
});

export const dyesAny = (count: number): Effect => ({
  text: phrase('effect.dyes', { count }),
  does(position, dealer) {
    const { suit } = longestSuitIn(position.deck);
    const dye = (face: Face) => [{ ...face, card: cardOf(rankOf(face.card), suit) }];
    return changesAny(count, (face) => !hasSuit(face, suit), dye)(position, dealer);
  },
});
