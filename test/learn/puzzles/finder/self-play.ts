import type { AnyGame } from '../../../../shared/games/index.ts';
import { deriveSeed } from '../../../../electron/games/random.ts';
import type { Game } from '../../../../electron/games/contract.ts';
import type { Puzzler } from './puzzler.ts';

/** A puzzle stores every move that led to it, so a long game is cut short. */
const MOST_MOVES = 140;

/** A choice that the first seat faced. */
export interface Candidate {
  options: AnyGame['options'];
  deal: number;
  moves: string[];
  state: unknown;
  view: AnyGame['view'];
  promise: number;
}

/** Plays a game, and gives the first seat's choices in each hand or round of it. */
export function candidatesIn(rules: Game, puzzler: Puzzler, deal: number): Candidate[][] {
  const options = puzzler.tables[deal % puzzler.tables.length] as AnyGame['options'];
  const stretches: Candidate[][] = [[]];
  const moves: string[] = [];
  let state = rules.start(options, deal);

  while (rules.toAct(state) !== null && moves.length < MOST_MOVES) {
    const seat = rules.toAct(state);
    const view = rules.view(state, seat);
    const promise = seat === 0 ? puzzler.promise(view) : 0;
    if (promise > 0) {
      stretches.at(-1)?.push({ options, deal, moves: [...moves], state, view, promise });
    }

    const seed = deriveSeed(deal, 'self-play', moves.length);
    const move = puzzler.selfPlay?.(view, seed) ?? rules.chooseMove(view, 'normal', seed);
    const played = rules.play(state, move);
    if (!played.ok) throw new RangeError(`Self-play's "${move}" was refused in deal ${deal}`);
    if (played.events.some((event) => rules.stopsUndo(event))) stretches.push([]);
    moves.push(move);
    state = played.state;
  }
  return stretches;
}
