import type { Card } from '../../../../../shared/cards.ts';
import type { Turn, View } from '../../../../../shared/games/mickey-mantle/types.ts';
import { compareMoves, type Estimate } from '../../../search/compare.ts';
import { Dice } from '../../../search/dice.ts';
import { ownHand } from '../../view.ts';
import { rankedMoves } from '../normal.ts';
import { outlookOf, weightOfDeal } from '../outlook.ts';
import type { Assumptions } from './opponent.ts';
import { cardsLeftAfter, emptyWorld, outsetOf, packMove, wasLeftWith } from './deal.ts';
import { Worlds } from './worlds.ts';

interface Search {
  /** The most to spend, of each. */
  playouts: number;
  worlds: number;
  /**
   * Successive worlds are alike, so counting each as a sample would understate the error.
   * The mean over a batch of this many counts as one sample instead.
   */
  batch: number;
  /** Whether each batch starts from a new guess. It costs time, and makes the errors honest. */
  startsAfresh: boolean;
  dropsLosers: boolean;
  assumptions: Assumptions;
}

export const EXPERT: Search = {
  playouts: 10_000,
  worlds: Infinity,
  batch: 8,
  startsAfresh: false,
  dropsLosers: true,
  assumptions: { careless: 0.15, slip: 0.12 },
};

export const COACH: Search = {
  playouts: 24_000,
  worlds: 8_000,
  batch: 100,
  startsAfresh: true,
  dropsLosers: false,
  assumptions: { careless: 0.02, slip: 0.03 },
};

/** One game in a hundred: Expert stops when no other move could gain more. */
const TOLERANCE = 0.01;

export function search(seen: View, seed: number, settings: Search, effort = 1): Estimate<Turn>[] {
  if (seen.toAct === null || seen.toAct !== seen.seat) {
    throw new RangeError('Only the seat whose turn it is has moves to weigh');
  }
  const dice = new Dice(seed);
  let worlds: Worlds | undefined;
  const outset = outsetOf(seen);
  const chanceWith = outlookOf(seen);
  const batch = Array.from({ length: settings.batch }, () => emptyWorld(seen.counts.length));

  const moves = rankedMoves(seen);
  const playouts = effort * Math.min(settings.playouts, settings.worlds * moves.length);

  return compareMoves({
    moves,
    playouts: playouts / batch.length,
    dropsLosers: settings.dropsLosers,
    tolerance: TOLERANCE * weightOfDeal(seen),
    sampleWorld() {
      if (worlds && settings.startsAfresh) worlds.startAfresh();
      worlds ??= new Worlds(seen, settings.assumptions, dice);
      for (const world of batch) worlds.next(world);
      return batch;
    },
    playOut(move) {
      const packed = packMove(move);
      let wins = 0;
      for (const world of batch) wins += chanceWith(cardsLeftAfter(packed, outset, world));
      return wins / batch.length;
    },
  });
}

const LEFTOVER_WORLDS = 1500;

/** Plays a few moves out once more, to count which of the seat's cards each leaves it with. */
export function leftoversAfter(seen: View, moves: readonly Turn[], seed: number) {
  const worlds = new Worlds(seen, COACH.assumptions, new Dice(seed));
  const [outset, world] = [outsetOf(seen), emptyWorld(seen.counts.length)];
  const hand = ownHand(seen);
  const packed = hand.map(packMove);
  const counts = moves.map(() => new Int32Array(hand.length));
  for (let count = 1; count <= LEFTOVER_WORLDS; count++) {
    if (count % COACH.batch === 0) worlds.startAfresh();
    worlds.next(world);
    for (const [place, left] of counts.entries()) {
      cardsLeftAfter(packMove(moves[place] ?? 'skip'), outset, world);
      packed.forEach((card, held) => {
        if (wasLeftWith(outset.toAct, card)) left[held] = (left[held] ?? 0) + 1;
      });
    }
  }
  return (move: Turn, card: Card): number =>
    (counts[moves.indexOf(move)]?.[hand.indexOf(card)] ?? 0) / LEFTOVER_WORLDS;
}
