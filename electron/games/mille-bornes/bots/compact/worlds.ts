import { CARD_COUNTS, CARDS } from '../../../../../shared/games/mille-bornes/cards.ts';
import { HAND_SIZES } from '../../../../../shared/games/mille-bornes/info.ts';
import type { View } from '../../../../../shared/games/mille-bornes/types.ts';
import { lowestOf } from '../../../search/bits.ts';
import type { Dice } from '../../../search/dice.ts';
import { at } from '../../../../../shared/games/mille-bornes/table.ts';

import { cluesIn, evenOdds, type Clue, type Odds } from './clues.ts';
import { KINDS, NONE } from './kinds.ts';
import { Race } from './race.ts';

const STORIES = 12;
/** However often a clue repeats, it may be only one odd habit. */
const LEAST_ODDS = 0.01;
const DECK_COUNTS = Int8Array.from(CARDS, (card) => CARD_COUNTS[card]);

function weighedCount(counts: Int8Array, odds: Odds): number {
  let total = 0;
  for (let kind = 0; kind < KINDS; kind++) total += (counts[kind] ?? 0) * (odds[kind] ?? 0);
  return total;
}

function pickKind(counts: Int8Array, odds: Odds, dice: Dice): number {
  let mark = dice.fraction() * weighedCount(counts, odds);
  let picked = NONE;
  for (let kind = 0; kind < KINDS && mark >= 0; kind++) {
    if (counts[kind] === 0) continue;
    picked = kind;
    mark -= (counts[kind] ?? 0) * (odds[kind] ?? 0);
  }
  return picked;
}

/** Which place in the hand a card came from: most likely one that could well have held it. */
function pickPlace(places: readonly Odds[], kind: number, dice: Dice): number {
  const chances = places.map((odds) => (odds[kind] ?? 0) / weighedCount(DECK_COUNTS, odds));
  let mark = dice.fraction() * chances.reduce((total, chance) => total + chance, 0);
  return chances.findIndex((chance) => (mark -= chance) < 0);
}

/**
 * One story of how a player came by its hand: the odds for each card that it now holds,
 * oldest first. A clue bears only on the cards that were in the hand at the time.
 */
function storyFrom(clues: readonly Clue[], handSize: number, dice: Dice): Odds[] {
  const places = Array.from({ length: handSize }, evenOdds);
  for (const clue of clues) {
    for (let missed = clue.missedCoups; missed !== 0; missed &= missed - 1) {
      for (const odds of places) odds[lowestOf(missed)] = LEAST_ODDS;
    }
    if (clue.drew) places.push(evenOdds());
    places.splice(pickPlace(places, clue.kind, dice), 1);
    for (const odds of places) {
      for (let kind = 0; kind < KINDS; kind++) {
        odds[kind] = Math.max(LEAST_ODDS, (odds[kind] ?? 0) * (clue.odds[kind] ?? 0));
      }
    }
  }
  return places;
}

/**
 * Returns a function that deals the cards which `known` has not seen, to the other seats and the pile.
 * Each call overwrites the world that the last one gave.
 */
export function worldDealer(seen: View, known: Race, dice: Dice): () => Race {
  const others = cluesIn(seen)
    .map((clues, seat) => ({ clues, seat, count: at(seen.hands, seat).count }))
    .filter(({ seat }) => seat !== seen.seat)
    .map(({ clues, seat, count }) => ({
      seat,
      count,
      stories: Array.from({ length: STORIES }, () =>
        storyFrom(clues, HAND_SIZES[seen.rules], dice),
      ),
    }));
  const unseen = known.unshown.map((_, kind) => known.unseen(kind));
  const left = new Int8Array(KINDS);
  const world = new Race(seen);

  return () => {
    world.copy(known);
    left.set(unseen);
    for (const { seat, count, stories } of others) {
      const story = at(stories, dice.below(STORIES));
      for (let place = 0; place < count; place++) {
        const kind = pickKind(left, story[place] ?? evenOdds(), dice);
        at(world.hands, seat).take(kind);
        left[kind] = (left[kind] ?? 0) - 1;
      }
    }

    // Each card goes to a random place in the pile so far, which shuffles it as it grows.
    const { pile } = world;
    for (let kind = 0, size = 0; kind < KINDS; kind++) {
      for (let copies = left[kind] ?? 0; copies > 0; copies--, size++) {
        const place = dice.below(size + 1);
        pile[size] = pile[place] ?? 0;
        pile[place] = kind;
      }
    }
    return world;
  };
}
