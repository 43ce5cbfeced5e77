// An exercise is data: a list of steps, which `runner.ts` plays.
import type { StepWords } from '../../../shared/exercise.ts';
import type { TaskGroup } from '../../background/pool.ts';
import type { AnyAdvice } from '../../play/jobs.ts';
import type { Replayable } from '../../play/replay.ts';

/** A move is right if the coach, thinking with this seed and effort, cannot tell it from the best. */
export interface Goal {
  seed: number;
  effort?: number;
  /** The coach is asked only about moves that are not weighed here. */
  advice: AnyAdvice;
}

export interface Step {
  /** A deal and the moves made since. The player has the owner's seat. */
  position: Replayable;
  words: StepWords;
  /** Without one, the step only shows its position and its words. */
  goal?: Goal;
}

export interface Exercise {
  /** A step that takes the coach's time to find is given as a function. */
  steps: readonly (Step | ((tasks: TaskGroup) => Promise<Step>))[];
}
