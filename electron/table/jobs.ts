import type { Advice, Level } from '../../shared/contract.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Game } from '../games/contract.ts';
import { games } from '../games/index.ts';

/** A question for the computer. It carries one seat's view and never the state. */
interface Question {
  game: GameId;
  view: unknown;
  seed: number;
}

export interface MoveJob extends Question {
  level: Level;
}

export interface AdviceJob extends Question {
  played?: string;
}

export type Job = MoveJob | AdviceJob;

export function answer(job: Job): string | Advice {
  const rules: Game = games[job.game];
  return 'level' in job
    ? rules.chooseMove(job.view, job.level, job.seed)
    : rules.advise(job.view, job.seed, job.played);
}
