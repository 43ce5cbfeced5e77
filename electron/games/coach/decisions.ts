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
  const decisions: Decision[] = [];
  let open: Decision | null = null;

  for (const [position, move] of moves.entries()) {
    const state = states[position];
    if (rules.toAct(state) !== seat) continue;
    const view = rules.view(state, seat);
    const judged = rules.judgedAs?.(view, move) ?? 'alone';
    if (!open && (judged === 'free' || rules.legalMoves(state).length < 2)) continue;

    if (!open) decisions.push((open = { position, view, moves: [] }));
    open.moves.push(move);
    if (judged === 'alone') open = null;
  }
  return decisions;
}
