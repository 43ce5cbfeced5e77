import type { Mode } from '../../../../shared/games/malatro/info.ts';
import type { Face } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { Dice } from '../../search/dice.ts';
import { bossOf } from '../bosses.ts';
import { allowancesFor } from '../round.ts';
import { Habit } from './habit.ts';
import { Round } from './round.ts';
import { Tables, type Piece } from './tables.ts';

export function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = dice.below(last + 1);
    const item = result[other] as Item;
    result[other] = result[last] as Item;
    result[last] = item;
  }
  return result;
}

/** Shuffles of the places in a deck. Positions tried on the same ones differ little by luck. */
export function sampleDeals(size: number, count: number, seed: number): number[][] {
  const dice = new Dice(seed);
  const places = Array.from({ length: size }, (_, place) => place);
  return Array.from({ length: count }, () => shuffled(places, dice));
}

export interface Trial {
  mode: Mode;
  position: Position;
  /** The deck by place, with null where a card was removed. */
  faces: readonly (Face | null)[];
  /** Infinity uses every play. */
  target: number;
  deals: readonly (readonly number[])[];
}

/** The total that a whole round comes to on each deal. */
export function freshTotals({ mode, position, faces, target, deals }: Trial): number[] {
  const tables = new Tables(
    position,
    faces.filter((face) => face !== null),
  );
  const left = tables.pieces.values();
  const byPlace = faces.map((face) => (face ? left.next().value : undefined));
  const round = new Round(tables, {
    ...allowancesFor(mode, position),
    played: 0,
    total: 0,
    target,
    drawn: 0,
    hides: bossOf(position.bossId)?.hides,
  });
  const habit = new Habit(round);
  const dice = new Dice(deals.length);

  return deals.map((deal) => {
    const pile: Piece[] = [];
    for (const place of deal) {
      const piece = byPlace[place];
      if (piece) pile.push(piece);
    }
    round.reset([], pile, 0);
    habit.finish(dice);
    return round.total;
  });
}

export function meanOf(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}
