import type { Choice } from '../../../../../shared/contract.ts';
import type { View } from '../../../../../shared/games/mille-bornes/types.ts';
import { compareMoves } from '../../../search/compare.ts';
import { EXPERT_WEIGHTS } from './expert-weights.ts';
import { codeOf, moveOf } from './kinds.ts';
import { policyMove } from './policy.ts';
import { raceFrom } from './set-up.ts';
import { searchOf } from './search.ts';

const PLAYOUTS = 7000;
/** With nothing to compare, only the chance is wanted. */
const PLAYOUTS_FOR_ONLY_MOVE = 1000;

export function weighInRace(seen: View, seed: number): Choice[] {
  const known = raceFrom(seen);
  const favourite = policyMove(known, EXPERT_WEIGHTS);
  const moves = [...new Set([favourite, ...seen.moves.map(codeOf)])];
  const search = searchOf(seen, known, seed);
  const pointSums = new Map<number, number>();
  let worlds = 0;

  const estimates = compareMoves({
    moves,
    playouts: moves.length > 1 ? PLAYOUTS : PLAYOUTS_FOR_ONLY_MOVE,
    dropsLosers: false,
    sampleWorld() {
      worlds++;
      return search.sampleWorld();
    },
    playOut(move, world) {
      const { chance, points } = search.outcome(move, world);
      pointSums.set(move, (pointSums.get(move) ?? 0) + points);
      return chance;
    },
  });

  return estimates.map(({ move, mean, cost, error }): Choice => ({
    move: moveOf(move),
    // Rounding can carry a mean just outside its bounds.
    chance: Math.min(1, Math.max(0, mean)),
    score: (pointSums.get(move) ?? 0) / worlds,
    cost,
    error,
  }));
}
