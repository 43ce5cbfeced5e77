import type { Result } from '../../shared/contract.ts';
import type { AnyGame, GameId } from '../../shared/games/index.ts';
import { DAILY_LEVEL } from '../../shared/daily.ts';
import { deriveSeed } from '../games/chance.ts';
import type { Game } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';

export interface DealJob {
  game: GameId;
  options: AnyGame['options'];
  deal: number;
}

/** Plays a daily deal as Demo would from its first move: each seat from its own view. */
export function expertResult({ game, options, deal }: DealJob): Result {
  const rules: Game = rulesOf(game);
  let state = rules.start(options, deal);

  for (let position = 0; rules.toAct(state) !== null; position++) {
    const seat = rules.toAct(state);
    const seed = deriveSeed(deal, 'move', position);
    const move =
      rules.routineMove(state) ??
      rules.chooseMove(rules.view(state, seat), seat === 0 ? 'expert' : DAILY_LEVEL, seed);
    const played = rules.play(state, move);
    if (!played.ok) throw new RangeError(`A computer's "${move}" was refused in deal ${deal}`);
    state = played.state;
  }
  return rules.result(state);
}
