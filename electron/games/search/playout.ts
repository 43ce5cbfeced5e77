// Plays any game out on its real rules. A game's compact engine is a faster way to the same end.
import type { Choice, GameTypes } from '../../../shared/contract.ts';
import { randomFor } from '../random.ts';
import type { Guess, Rules } from '../contract.ts';
import { compareMoves } from './compare.ts';

export interface Playout<T extends GameTypes, State> {
  guess: Guess<T, State>;
  /** A quick, sensible move. */
  habit(view: T['view']): string;
  /** What the position is worth to the seat whose view it was guessed from. Null to play on. */
  outcome(state: State, from: T['view']): { chance: number; score?: number } | null;
}

export interface RealRules<T extends GameTypes, State> extends Pick<
  Rules<T, State>,
  'play' | 'toAct' | 'view'
> {
  playout: Playout<T, State>;
}

function after<T extends GameTypes, State>(rules: RealRules<T, State>, state: State, move: string) {
  const played = rules.play(state, move);
  if (!played.ok) throw new RangeError(`A playout's "${move}" was refused: ${played.refusal.code}`);
  return played.state;
}

/** Every seat plays on by habit, from its own view, until there is an outcome for `from`. */
export function playOut<T extends GameTypes, State>(
  rules: RealRules<T, State>,
  start: State,
  from: T['view'],
) {
  const { habit, outcome } = rules.playout;
  for (let state = start; ;) {
    const reached = outcome(state, from);
    if (reached) return reached;
    state = after(rules, state, habit(rules.view(state, rules.toAct(state))));
  }
}

/** Tries each move in the same guessed worlds. The best comes first; the earlier wins a tie. */
export function weighMoves<T extends GameTypes, State>(
  rules: RealRules<T, State>,
  view: T['view'],
  moves: readonly string[],
  { worlds, seed }: { worlds: number; seed: number },
): Choice[] {
  const random = randomFor(seed, 'worlds');
  const scores = new Map<string, number>();
  const estimates = compareMoves({
    moves,
    playouts: worlds * moves.length,
    dropsLosers: false,
    sampleWorld: () => rules.playout.guess(view, random),
    playOut(move, world) {
      const reached = playOut(rules, after(rules, world, move), view);
      if (reached.score !== undefined)
        scores.set(move, (scores.get(move) ?? 0) + reached.score / worlds);
      return reached.chance;
    },
  });
  return estimates.map(({ move, mean, cost, error }) => ({
    move,
    // Rounding can carry a mean just outside its bounds.
    chance: Math.min(1, Math.max(0, mean)),
    ...(scores.has(move) && { score: scores.get(move) }),
    cost,
    error,
  }));
}
