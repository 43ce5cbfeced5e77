// Carries out what a charm, a reward or a joker does once, and says what came of it.
import type { Face, JokerId } from '../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../shared/games/malatro/types.ts';
import { phrase, type Phrase } from '../../../shared/words/messages.ts';
import { randomFor } from '../random.ts';
import { charmOf, combinationsIn, editionOf, jokerOf } from './editions/index.ts';
import { faceKey } from './faces.ts';
import { drawnInRound } from './hand.ts';
import { allowancesFor, hiderFor, overflowOf, roomIn } from './in-force.ts';
import { describeJoker, finishingOf, newJoker, sellValueOf, priceOf } from './jokers.ts';
import type { Dealer } from './pieces/effect.ts';
import { isGrower } from './pieces/joker.ts';
import { favouriteOf, levelOf } from './scoring/levels.ts';
import { accept, type Held, type Outcome, type State } from './state.ts';
import { Supply } from './supply.ts';

export function dealerFor(state: State, ...purpose: readonly (string | number)[]): Dealer {
  const random = randomFor(state.seed, 'deed', ...purpose);
  const supply = new Supply(state, random);
  const fits = (id: JokerId) =>
    !overflowOf(state, { ...state, jokers: [...state.jokers, newJoker(state, id)] });
  return {
    random,
    favourite: favouriteOf(state),
    joker(rarity) {
      const id = supply.joker((joker) => joker.rarity === rarity && fits(joker.id));
      return id && newJoker(state, id);
    },
    charm: () => (roomIn(state).charms > 0 ? supply.charm() : null),
    finish: () => supply.finish(),
    sellValue: (joker) => sellValueOf(state, joker),
    price: (joker) => priceOf(state, joker),
    isGrower: ({ id }) => isGrower(jokerOf(state, id)),
    spareCards: spareCardsIn(state),
  };
}

export const spareCardsIn = (position: Position): number =>
  position.deck.length - editionOf(position).shop.smallDeck;

function levelChanges(before: Position, after: Position): Phrase[] {
  const all = combinationsIn(before);
  const changed = all.filter((id) => levelOf(before, id) !== levelOf(after, id));
  if (changed.length === all.length) return [phrase('change.all-levels')];
  return changed.map((id) =>
    phrase('change.level', { combination: phrase(`combination.${id}`), level: levelOf(after, id) }),
  );
}

function jokerChanges(before: Position, after: Position): Phrase[] {
  const lost = before.jokers
    .filter(({ id }) => !after.jokers.some((joker) => joker.id === id))
    .map((joker) => phrase('change.lost', { name: describeJoker(before, joker).name }));
  const others = after.jokers.flatMap((joker) => {
    const { name, text } = describeJoker(after, joker);
    const old = before.jokers.find(({ id }) => id === joker.id);
    if (!old) return phrase('change.gained', { name, text });
    if (old.count !== joker.count) return phrase('change.grown', { name, text });
    const finishing = old.finish === joker.finish ? null : finishingOf(after, joker);
    return finishing
      ? phrase('change.finish', { joker: name, finish: finishing.name, text: finishing.text })
      : [];
  });
  return [...lost, ...others];
}

function changesBetween(before: Position, after: Position): Phrase[] {
  const gained = after.money - before.money;
  const charms = after.kit?.charms.slice(before.kit?.charms.length).map((id) => charmOf(after, id));
  return [
    gained !== 0 && phrase('change.money', { more: gained > 0, size: Math.abs(gained) }),
    ...levelChanges(before, after),
    ...jokerChanges(before, after),
    ...(charms ?? []).map(({ name, text }) => phrase('change.gained', { name, text })),
    after.bossId !== before.bossId && phrase('change.boss'),
    after.playsLeft !== before.playsLeft && phrase('change.plays', { count: after.playsLeft }),
    after.discardsLeft !== before.discardsLeft &&
      phrase('change.discards', { count: after.discardsLeft }),
  ].filter((change) => change !== false);
}

const without = (faces: Face[], others: Face[]): Face[] =>
  others.reduce((left, other) => {
    const place = left.findIndex((face) => faceKey(face) === faceKey(other));
    return place < 0 ? left : left.toSpliced(place, 1);
  }, faces);

/** A boss that is dismissed gives back what it took from the round, and shows what it hid. */
function withBossGone(before: State, after: State): State {
  const was = before.campaign?.dealtWith ?? allowancesFor('run', before);
  const is = allowancesFor('run', after);
  const hides = hiderFor(after);
  const drawnEarlier = after.drawn - drawnInRound(after);
  const isStillHidden = ({ id, faceDown }: Held) => faceDown && !!hides?.(id - drawnEarlier + 1);
  return {
    ...after,
    playsLeft: Math.max(1, after.playsLeft + is.playsLeft - was.playsLeft),
    discardsLeft: Math.max(0, after.discardsLeft + is.discardsLeft - was.discardsLeft),
    handSize: Math.max(after.hand.length, after.handSize + is.handSize - was.handSize),
    hand: after.hand.map((card) => ({ ...card, faceDown: isStillHidden(card) })),
  };
}

export function changedBy(state: State, source: Phrase, change: Partial<Position> | null): Outcome {
  const changed = { ...state, ...change };
  const after = changed.bossId === state.bossId ? changed : withBossGone(state, changed);
  const changes = changesBetween(state, after);
  const [added, removed] = [without(after.deck, state.deck), without(state.deck, after.deck)];
  if (changes.length + added.length + removed.length === 0) changes.push(phrase('change.nothing'));
  return accept(after, { type: 'changed', source, changes, added, removed });
}
