import type { Mode } from '../../../../shared/games/malatro/info.ts';
import type { Face } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { Dice, shuffled } from '../../search/dice.ts';
import { playOut } from '../../search/playout.ts';
import { refill } from '../hand.ts';
import { allowancesFor, hiderFor } from '../in-force.ts';
import { start } from '../rules.ts';
import { Habit } from './compact/habit.ts';
import { Round } from './compact/round.ts';
import { supports } from './compact/supports.ts';
import { Tables, type Piece } from './compact/tables.ts';
import { positionIn, realRules } from './playout.ts';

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
export function freshTotals(trial: Trial): number[] {
  return supports(trial.position) ? compactTotals(trial) : realTotals(trial);
}

function realTotals({ mode, position, faces, target, deals }: Trial): number[] {
  const blank = start({ mode, edition: position.edition }, 0);
  const opening = { ...blank, ...positionIn(position), ...allowancesFor(mode, position) };
  return deals.map((deal, seed) => {
    const pile = deal.flatMap((place) => faces[place] ?? []);
    const dealt = refill({ ...opening, phase: 'round', seed, fixedTarget: target, hand: [], pile });
    return dealt.ok ? (playOut(realRules, dealt.state, realRules.view(dealt.state)).score ?? 0) : 0;
  });
}

function compactTotals({ mode, position, faces, target, deals }: Trial): number[] {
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
    hides: hiderFor(position),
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
