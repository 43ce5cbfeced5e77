// An exercise is data: a list of steps, which `runner.ts` plays.
import type { StepWords, Try } from '../../../shared/exercise.ts';
import type { TaskGroup } from '../../background/pool.ts';
import type { Cue } from '../../games/contract.ts';
import type { AdviceQuestion, AnyAdvice } from '../../play/jobs.ts';
import type { Replayable } from '../../play/replay.ts';

/** A move is right if the coach, thinking with this seed and effort, cannot tell it from the best. */
export interface Goal {
  seed: number;
  effort?: number;
  /** The coach is asked only about moves that are not weighed here. */
  advice: AnyAdvice;
}

export type TryQuestion = AdviceQuestion & { played: string };

export interface StepListeners {
  /** Hears of a move whose verdict must wait for the coach, who is asked this question. */
  onWeighing?(question: TryQuestion): void;
  /** Hears each try before it is shown, or null if the player gives up. Returns the new words. */
  onTry?(attempt: Try | null): StepWords;
}

export interface Step {
  /** A deal and the moves made since. The player has the owner's seat. */
  position: Replayable;
  words: StepWords;
  /** Without one, the step only shows its position and its words. */
  goal?: Goal;
  /** Advice that is shown from the start, as an example. */
  shown?: AnyAdvice;
  listeners?: StepListeners;
  /** In a guided game, moves are really made, and each step plays on from the one before. */
  isGuided?: true;
  /** The move that leads to the next step of a guided game. */
  cue?: Cue;
}

export interface Exercise {
  /** A step that cannot be known beforehand is given as a function. */
  steps: readonly (Step | ((tasks: TaskGroup) => Step | Promise<Step>))[];
}
