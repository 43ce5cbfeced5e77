import type { Advice } from '../../../shared/contract.ts';
import type { Reason, View } from '../../../shared/games/mille-bornes/types.ts';
import { easyMove } from './easy.ts';
import { opponentOf } from './state.ts';
import { seatOf } from './view.ts';

/** A first coach: it names the baseline's move and judges the match by the score alone. */
export function advise(seen: View): Advice<Reason> {
  const seat = seatOf(seen);
  const best = easyMove(seen);
  const lead = seen.sheet.match[seat] - seen.sheet.match[opponentOf(seat)];
  const chance = 1 / (1 + Math.exp(-lead / 1000));
  const moves = [best, ...seen.moves.filter((move) => move !== best)];
  return {
    measure: 'chance',
    choices: moves.map((move) => ({ move, chance, cost: 0, error: 0 })),
    reason: { code: 'only-move', move: best },
  };
}
