import type { AnyGame } from '../../../shared/games/index.ts';
import type { Game } from '../contract.ts';

/** A choice as the player faced it. It is plain JSON, and holds no hidden card. */
export interface Decision {
  position: number;
  view: AnyGame['view'];
  moves: string[];
}

/** The seat's real choices in a game, where `moves[n]` was made in `states[n]`. */
export function decisionsIn(
  rules: Game,
  states: readonly unknown[],
  moves: readonly string[],
  seat: number,
): Decision[] {
  return moves.flatMap((move, position) => {
    const state = states[position];
    const isChoice = rules.toAct(state) === seat && rules.legalMoves(state).length > 1;
    return isChoice ? [{ position, view: rules.view(state, seat), moves: [move] }] : [];
  });
}
