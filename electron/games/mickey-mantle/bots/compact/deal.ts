// The hot loop of the search. It allocates nothing, and reads tables through local names because
// V8 checks an imported name at every use.
import { SEAT_COUNTS } from '../../../../../shared/games/mickey-mantle/options.ts';
import type { Turn, View } from '../../../../../shared/games/mickey-mantle/types.ts';
import { openOn, pilesOf, rankIndex, suitIndex } from '../masks.ts';
import * as tables from './tables.ts';

const { FAVOURITE, LEGAL_COUNT, PILE_BASE, WAITS, WORTH_A_PASS } = tables;

/** One guess at all that is hidden. */
export interface World {
  /** Four masks for each seat. */
  hands: Int32Array;
  /** For each seat, the chance that it plays any legal card instead of its favourite. */
  slips: Float64Array;
  /** Seeds the slips, so that every move tried in this world meets the same luck. */
  luck: number;
}

export function emptyWorld(seats: number): World {
  return { hands: new Int32Array(seats * 4), slips: new Float64Array(seats), luck: 0 };
}

/** A packed card has its rank in the low four bits and its suit in the next two. */
const SUIT_SHIFT = 4;
const RANK_BITS = 0b1111;
const CARD_BITS = 0b111111;
const SKIP = -1;
const PASS = -2;

export function packMove(move: Turn): number {
  if (move === 'pass') return PASS;
  return move === 'skip' ? SKIP : (suitIndex(move) << SUIT_SHIFT) | rankIndex(move);
}

/** Where a playout begins: all that is public. */
export interface Outset {
  toAct: number;
  piles: Int32Array;
  counts: Int32Array;
  passes: Int32Array;
}

export function outsetOf(seen: View): Outset {
  tables.fillTables(seen.house);
  return {
    toAct: seen.toAct ?? 0,
    piles: pilesOf(seen),
    counts: Int32Array.from(seen.counts),
    passes: Int32Array.from(seen.passesLeft),
  };
}

const MOST_SEATS = Math.max(...SEAT_COUNTS);

// The game being played out. Every playout overwrites it whole.
const piles = new Int32Array(4);
const bases = new Int32Array(4);
const counts = new Int32Array(MOST_SEATS);
const passes = new Int32Array(MOST_SEATS);
const hands = new Int32Array(MOST_SEATS * 4);

function reset(outset: Outset, world: World): void {
  for (let suit = 0; suit < 4; suit++) {
    const pile = outset.piles[suit] ?? 0;
    piles[suit] = pile;
    bases[suit] = PILE_BASE[pile] ?? 0;
  }
  for (let seat = 0; seat < outset.counts.length; seat++) {
    counts[seat] = outset.counts[seat] ?? 0;
    passes[seat] = outset.passes[seat] ?? 0;
  }
  for (let place = 0; place < world.hands.length; place++) hands[place] = world.hands[place] ?? 0;
}

const position = (seat: number, suit: number) => (bases[suit] ?? 0) + (hands[seat * 4 + suit] ?? 0);

/** `Math.max` without a branch, which the processor would guess wrongly half the time. */
const greater = (a: number, b: number) => a - ((a - b) & ((a - b) >> 31));

const isWaiting = (seat: number): boolean => {
  for (let suit = 0; suit < 4; suit++) if (WAITS[position(seat, suit)] === 1) return true;
  return false;
};

const favouriteMove = (seat: number): number => {
  let best = 0;
  for (let suit = 0; suit < 4; suit++) {
    best = greater(best, (FAVOURITE[position(seat, suit)] ?? 0) | (suit << SUIT_SHIFT));
  }
  if (best <= CARD_BITS) return SKIP;
  return passes[seat] !== 0 && best <= WORTH_A_PASS && isWaiting(seat) ? PASS : best & CARD_BITS;
};

/** The card that lies this fraction of the way through the seat's legal cards. */
const anyMove = (seat: number, fraction: number): number => {
  let total = 0;
  for (let suit = 0; suit < 4; suit++) total += LEGAL_COUNT[position(seat, suit)] ?? 0;

  let place = (fraction * total) | 0;
  for (let suit = 0; suit < 4; suit++) {
    const count = LEGAL_COUNT[position(seat, suit)] ?? 0;
    if (place < count) {
      let legal = (hands[seat * 4 + suit] ?? 0) & openOn(piles[suit] ?? 0);
      for (; place > 0; place--) legal &= legal - 1;
      return (suit << SUIT_SHIFT) | (31 - Math.clz32(legal & -legal));
    }
    place -= count;
  }
  return SKIP;
};

const lay = (seat: number, card: number): void => {
  const suit = card >> SUIT_SHIFT;
  const bit = 1 << (card & RANK_BITS);
  const pile = (piles[suit] ?? 0) | bit;
  piles[suit] = pile;
  bases[suit] = PILE_BASE[pile] ?? 0;
  hands[seat * 4 + suit] = (hands[seat * 4 + suit] ?? 0) ^ bit;
  counts[seat] = (counts[seat] ?? 0) - 1;
};

/** Whether the seat still held this packed card when the last playout ended. */
export const wasLeftWith = (seat: number, card: number): boolean =>
  ((hands[seat * 4 + (card >> SUIT_SHIFT)] ?? 0) & (1 << (card & RANK_BITS))) !== 0;

/**
 * The cards left in each hand when the deal ends, if the seat to act begins with this packed move.
 * The next playout overwrites them.
 */
export function cardsLeftAfter(firstMove: number, outset: Outset, world: World): Int32Array {
  reset(outset, world);
  const seats = outset.counts.length;
  const slips = world.slips;
  let seat = outset.toAct;
  let move = firstMove;
  let luck = world.luck | 0;

  for (;;) {
    if (move >= 0) {
      lay(seat, move);
      if (counts[seat] === 0) return counts;
    } else if (move === PASS) {
      passes[seat] = (passes[seat] ?? 0) - 1;
    }
    seat = seat + 1 === seats ? 0 : seat + 1;

    // A linear congruential step is chance enough for this, and cheaper than `Dice`.
    luck = (Math.imul(luck, 1664525) + 1013904223) | 0;
    const roll = (luck >>> 8) / 2 ** 24;
    const slip = slips[seat] ?? 0;
    move = roll < slip ? anyMove(seat, roll / slip) : favouriteMove(seat);
  }
}
