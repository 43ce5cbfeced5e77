import type { Advice, Choice, Level } from '../../../../shared/contract.ts';
import { parseMove } from '../../../../shared/games/mickey-mantle/moves.ts';
import type { Reason, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { chanceFor } from '../../chance.ts';
import { weighMoves } from '../../search/playout.ts';
import { movesIn } from '../view.ts';
import { COACH, EXPERT, search } from './compact/search.ts';
import { supports } from './compact/supports.ts';
import { normalMove, rankedMoves } from './normal.ts';
import { realRules } from './playout.ts';
import { reasonFor } from './reason.ts';

const WORLDS_ON_REAL_RULES = 100;

function weigh(seen: View, seed: number, settings: typeof COACH): Choice[] {
  if (seen.toAct === null || seen.toAct !== seen.seat) {
    throw new RangeError('Only the seat whose turn it is has moves to weigh');
  }
  if (!supports(seen)) {
    return weighMoves(realRules, seen, rankedMoves(seen), { worlds: WORLDS_ON_REAL_RULES, seed });
  }
  return search(seen, seed, settings).map(({ move, mean, cost, error }) => ({
    move,
    // Rounding can leave a hopeless move a hair below zero.
    chance: Math.max(0, mean),
    cost,
    error,
  }));
}

function expertMove(seen: View, seed: number): string {
  const moves = movesIn(seen);
  return (moves.length === 1 ? moves[0] : weigh(seen, seed, EXPERT)[0]?.move) ?? 'skip';
}

export const randomMove = (seen: View, seed: number) =>
  chanceFor(seed, 'random').pick(movesIn(seen));

const BOTS = { easy: randomMove, normal: normalMove, expert: expertMove };

export const chooseMove = (seen: View, level: Level, seed: number): string =>
  BOTS[level](seen, seed);

export function advise(seen: View, seed: number): Advice<Reason> {
  const choices = weigh(seen, seed, COACH);
  const best = parseMove(choices[0]?.move) ?? 'skip';
  return { measure: 'chance', choices, reason: reasonFor(seen, best), blunder: 0.12 };
}
