import type { Move, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { addCard, masksOf, openOn, rankIndex, removeCard, suitIndex } from './masks.ts';
import { FAVOURITE, fillTables, LEGAL_COUNT, PILE_BASE } from './tables.ts';
import { RANK_BITS, SUIT_BITS, SUIT_SHIFT } from './tables.ts';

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

const SKIP = -1;

const packCard = (suit: number, rank: number) => (suit << SUIT_SHIFT) | rank;

export function packMove(move: Move): number {
  return move === 'skip' ? SKIP : packCard(suitIndex(move), rankIndex(move));
}

/** Plays a view's game to its end, many times over, without allocating. */
export class Playout {
  private readonly seats: number;
  private readonly toAct: number;
  private readonly startingPiles: Int32Array;
  private readonly startingCounts: Int32Array;
  private readonly piles = new Int32Array(4);
  private readonly bases = new Int32Array(4);
  private readonly counts = new Int32Array(4);
  private readonly hands = new Int32Array(16);

  constructor(seen: View) {
    fillTables();
    this.seats = seen.counts.length;
    this.toAct = seen.toAct ?? 0;
    this.startingPiles = masksOf(seen.history);
    this.startingCounts = Int32Array.from(seen.counts);
  }

  /** Who wins if the seat to act begins with this packed move. */
  winnerAfter(firstMove: number, world: World): number {
    const { seats, piles, bases, counts, hands } = this;
    this.reset(world);
    let seat = this.toAct;
    let move = firstMove;
    let luck = world.luck;

    for (;;) {
      if (move !== SKIP) {
        const suit = (move >> SUIT_SHIFT) & SUIT_BITS;
        const rank = move & RANK_BITS;
        const left = (counts[seat] ?? 0) - 1;
        if (left === 0) return seat;
        counts[seat] = left;
        removeCard(hands, seat * 4 + suit, rank);
        addCard(piles, suit, rank);
        bases[suit] = PILE_BASE[piles[suit] ?? 0] ?? 0;
      }
      seat = seat + 1 === seats ? 0 : seat + 1;

      // A linear congruential step is chance enough for this, and far cheaper than `Dice`.
      luck = (Math.imul(luck, 1664525) + 1013904223) | 0;
      const roll = (luck >>> 8) / 2 ** 24;
      const slip = world.slips[seat] ?? 0;
      move = roll < slip ? this.anyMove(seat, roll / slip) : this.favouriteMove(seat);
    }
  }

  private reset(world: World): void {
    for (let suit = 0; suit < 4; suit++) {
      const pile = this.startingPiles[suit] ?? 0;
      this.piles[suit] = pile;
      this.bases[suit] = PILE_BASE[pile] ?? 0;
    }
    for (let seat = 0; seat < this.seats; seat++)
      this.counts[seat] = this.startingCounts[seat] ?? 0;
    for (let place = 0; place < this.seats * 4; place++)
      this.hands[place] = world.hands[place] ?? 0;
  }

  private position(seat: number, suit: number): number {
    return (this.bases[suit] ?? 0) + (this.hands[seat * 4 + suit] ?? 0);
  }

  private favouriteIn(seat: number, suit: number): number {
    return (FAVOURITE[this.position(seat, suit)] ?? 0) | (suit << SUIT_SHIFT);
  }

  private favouriteMove(seat: number): number {
    const best = greater(
      greater(this.favouriteIn(seat, 0), this.favouriteIn(seat, 1)),
      greater(this.favouriteIn(seat, 2), this.favouriteIn(seat, 3)),
    );
    return best > packCard(SUIT_BITS, RANK_BITS) ? best : SKIP;
  }

  /** The legal card that lies this fraction of the way through the seat's legal cards. */
  private anyMove(seat: number, fraction: number): number {
    let total = 0;
    for (let suit = 0; suit < 4; suit++) total += LEGAL_COUNT[this.position(seat, suit)] ?? 0;

    let place = (fraction * total) | 0;
    for (let suit = 0; suit < 4; suit++) {
      const count = LEGAL_COUNT[this.position(seat, suit)] ?? 0;
      if (place < count) {
        let legal = (this.hands[seat * 4 + suit] ?? 0) & openOn(this.piles[suit] ?? 0);
        for (; place > 0; place--) legal &= legal - 1;
        return packCard(suit, 31 - Math.clz32(legal & -legal));
      }
      place -= count;
    }
    return SKIP;
  }
}

/** `Math.max` without a branch, which the processor would guess wrongly half the time. */
function greater(a: number, b: number): number {
  const lead = (a - b) | 0;
  return (a - (lead & (lead >> 31))) | 0;
}
