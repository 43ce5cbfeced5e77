import type { Judgement } from '../../shared/analysis.ts';
import type { Advice, Level, Style } from '../../shared/contract.ts';
import type { AnyGame, GameId } from '../../shared/games/index.ts';

import type { Decision } from '../games/coach/decisions.ts';
import { judge } from '../games/coach/judge.ts';
import { rulesOf } from '../games/index.ts';
import { expertGame, type DealJob, type ExpertGame } from '../progress/expert-game.ts';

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
  effort?: number;
}

export interface DecisionJob extends Omit<Question, 'view'> {
  decision: Decision;
}

export type Job = MoveJob | AdviceJob | DecisionJob | DealJob;

export type AnyAdvice = Advice<AnyGame['reason']>;

export type JobAnswer = string | AnyAdvice | Judgement | ExpertGame;

export function answer(job: Job): JobAnswer {
  if ('deal' in job) return expertGame(job);
  const rules = rulesOf(job.game);
  if ('decision' in job) return judge(rules, job.decision, job.seed);
  return 'level' in job
    ? rules.chooseMove(job.view, job.level, job.seed, job.style)
    : rules.advise(job.view, job.seed, job.played, job.effort);
}
