import { rulesOf } from '../games/index.ts';
import type { MoveJob } from './jobs.ts';

type Report = (error: unknown) => void;

/** Reports a computer's fault, and has it play as Random Card would, so that the game goes on. */
export function moveAfterError(job: MoveJob, error: unknown, report: Report): string {
  report(error);
  return rulesOf(job.game).randomMove(job.view, job.seed);
}

/** A computer's answer to the job, or another move if the rules refuse it in this state. */
export function legalMove(job: MoveJob, state: unknown, move: string, report: Report): string {
  if (rulesOf(job.game).play(state, move).ok) return move;
  const error = new RangeError(`A computer's "${move}" was refused in ${job.game}`);
  return moveAfterError(job, error, report);
}

/** Asks a computer in this very thread. */
export function moveAtOnce(job: MoveJob, state: unknown, report: Report): string {
  try {
    const move = rulesOf(job.game).chooseMove(job.view, job.level, job.seed, job.style);
    return legalMove(job, state, move, report);
  } catch (error) {
    return moveAfterError(job, error, report);
  }
}
