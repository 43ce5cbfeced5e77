import type { Result } from '../../shared/contract.ts';
import type { AnyGame, GameId } from '../../shared/games/index.ts';
import { DAILY_LEVEL } from '../../shared/daily.ts';
import type { Job } from '../background/pool.ts';
import { deriveSeed } from '../games/random.ts';
import type { Game } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';
import { moveAtOnce } from '../play/computer-move.ts';

export interface Deal {
  game: GameId;
  options: AnyGame['options'];
  deal: number;
}

interface ExpertGame {
  result: Result;
  /** The computers' errors on the way, which a thread cannot report itself. */
  errors: unknown[];
}

/** Plays a daily deal as Demo would from its first move: each seat from its own view. */
function expertGame({ game, options, deal }: Deal): ExpertGame {
  const rules: Game = rulesOf(game);
  const errors: unknown[] = [];
  const report = (error: unknown) => errors.push(error);
  let state = rules.start(options, deal);

  for (let position = 0; rules.toAct(state) !== null; position++) {
    const seat = rules.toAct(state);
    const seed = deriveSeed(deal, 'move', position);
    const level = seat === 0 ? 'expert' : DAILY_LEVEL;
    const move =
      rules.routineMove(state) ??
      moveAtOnce({ game, view: rules.view(state, seat), level, seed }, state, report);
    const played = rules.play(state, move);
    if (!played.ok) throw new RangeError(`The rules refused their own "${move}" in deal ${deal}`);
    state = played.state;
  }
  return { result: rules.result(state), errors };
}

export const expertGameJob: Job<Deal, ExpertGame> = { name: 'expert-game', run: expertGame };
