import * as v from 'valibot';
import { choiceOf, isAsGoodAsBest } from '../../../shared/grades.ts';
import type { TaskGroup } from '../../background/pool.ts';
import { adviceJob } from '../../play/jobs.ts';
import type { Services } from '../../play/services.ts';
import type { Attempt } from '../../record/index.ts';
import type { TryQuestion } from '../exercises/exercise.ts';

/** The setting that holds the coach's question for each attempt, by id, whose verdict is yet to come. */
const UNJUDGED = 'unjudgedAttempts';

/** A question that makes no sense fails in its thread, and the attempt then stays a miss. */
const questionSchema = v.custom<TryQuestion>((question) =>
  v.is(v.object({ played: v.string() }), question),
);
const unjudgedSchema = v.fallback(v.record(v.string(), questionSchema), {});

/**
 * An attempt counts from its move, as a miss until the coach finds it right. The coach gets to
 * finish though the player leaves the puzzle, or Parlour, meanwhile.
 */
export class Verdicts {
  private readonly services: Services;
  private readonly tasks: TaskGroup;

  constructor(services: Services) {
    this.services = services;
    this.tasks = services.pool.group('soon');
  }

  expect(attempt: Attempt, question: TryQuestion): void {
    const { record } = this.services;
    record.saveSetting(UNJUDGED, { ...this.unjudged, [attempt.id]: question });
    record.addAttempt(attempt);
  }

  settle(id: string, solved: boolean): void {
    const { record } = this.services;
    // An attempt that has been cleared meanwhile must not come back.
    const attempt = record.attempts().find((one) => one.id === id);
    if (attempt && solved) record.addAttempt({ ...attempt, solved });
    const others = Object.entries(this.unjudged).filter(([other]) => other !== id);
    record.saveSetting(UNJUDGED, Object.fromEntries(others));
  }

  /** Judges the attempts that were left. */
  async catchUp(): Promise<void> {
    this.stop();
    for (const [id, question] of Object.entries(this.unjudged))
      this.settle(id, await this.isRight(question));
  }

  stop(): void {
    this.tasks.cancel();
  }

  private async isRight(question: TryQuestion): Promise<boolean> {
    try {
      const advice = await this.tasks.run(adviceJob, question);
      return isAsGoodAsBest(choiceOf(advice, question.played), advice);
    } catch (error) {
      this.services.report(error);
      return false;
    }
  }

  private get unjudged(): Record<string, TryQuestion> {
    return v.parse(unjudgedSchema, this.services.record.setting(UNJUDGED));
  }
}
