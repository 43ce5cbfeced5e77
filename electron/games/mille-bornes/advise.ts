import type { Advice, Choice } from '../../../shared/contract.ts';
import type { Reason, View } from '../../../shared/games/mille-bornes/types.ts';
import { compareMoves } from '../search/compare.ts';
import { matchChance } from './outlook.ts';
import { EXPERT_WEIGHTS } from './race/expert-weights.ts';
import { codeOf, moveOf } from './race/kinds.ts';
import { policyMove } from './race/policy.ts';
import { raceFrom } from './race/set-up.ts';
import { reasonFor } from './reason.ts';
import { searchOf } from './search.ts';
import { opponentOf } from './state.ts';
import { seatOf } from './view.ts';

const PLAYOUTS = 7000;
/** With nothing to compare, only the chance is wanted. */
const PLAYOUTS_FOR_ONLY_MOVE = 1000;

function adviseBetweenHands(seen: View): Advice<Reason> {
  const seat = seatOf(seen);
  const chance = matchChance(seen.rules, seen.totals[seat], seen.totals[opponentOf(seat)]);
  return {
    measure: 'chance',
    choices: [{ move: 'next', chance, cost: 0, error: 0 }],
    reason: { code: 'only-move', move: 'next' },
  };
}

/** Weighs every legal move, so the one that was played is always among them. */
export function advise(seen: View, seed: number): Advice<Reason> {
  if (seen.phase.name === 'between-hands') return adviseBetweenHands(seen);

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

  const choices = estimates.map(({ move, mean, cost, error }): Choice => ({
    move: moveOf(move),
    // Rounding can carry a mean just outside its bounds.
    chance: Math.min(1, Math.max(0, mean)),
    score: (pointSums.get(move) ?? 0) / worlds,
    cost,
    error,
  }));
  const best = moveOf(estimates[0]?.move ?? favourite);
  return { measure: 'chance', choices, reason: reasonFor(best, seen, known) };
}
