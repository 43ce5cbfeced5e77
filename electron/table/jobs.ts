import type { Advice, Level, Style } from '../../shared/contract.ts';
import type { AnyGame, GameId } from '../../shared/games/index.ts';

import { rulesOf } from '../games/index.ts';

/** A question for the computer. It carries one seat's view and never the state. */
interface Question {
  game: GameId;
  view: AnyGame['view'];
  seed: number;
}

export interface MoveJob extends Question {
  level: Level;
  style?: Style;
}

export interface AdviceJob extends Question {
  played?: string;
}

export type Job = MoveJob | AdviceJob;

export type AnyAdvice = Advice<AnyGame['reason']>;

export function answer(job: Job): string | AnyAdvice {
  const rules = rulesOf(job.game);
  return 'level' in job
    ? rules.chooseMove(job.view, job.level, job.seed, job.style)
    : rules.advise(job.view, job.seed, job.played);
}
