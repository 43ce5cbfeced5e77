import type { Worker } from 'node:worker_threads';
import * as v from 'valibot';
import { choiceOf, isAsGoodAsBest } from '../../../shared/grades.ts';
import type { Attempt, ParlourRecord } from '../../record/index.ts';
import { BotWorker } from '../../background/pool.ts';
import type { TryJob } from '../exercises/runner.ts';

/** The setting that holds the coach's job for each attempt, by id, whose verdict is yet to come. */
const UNJUDGED = 'unjudgedAttempts';

/** A job that makes no sense fails in its thread, and the attempt then stays a miss. */
const jobSchema = v.custom<TryJob>((job) => v.is(v.object({ played: v.string() }), job));
const unjudgedSchema = v.fallback(v.record(v.string(), jobSchema), {});

export interface VerdictServices {
  record: ParlourRecord;
  startWorker(): Worker;
  report(error: unknown): void;
}

/**
 * An attempt counts from its move, as a miss until the coach finds it right. The coach gets to
 * finish though the player leaves the puzzle, or Parlour, meanwhile.
 */
export class Verdicts {
  private readonly services: VerdictServices;
  private readonly bots: BotWorker;

  constructor(services: VerdictServices) {
    this.services = services;
    this.bots = new BotWorker(services.startWorker);
  }

  expect(attempt: Attempt, job: TryJob): void {
    const { record } = this.services;
    record.saveSetting(UNJUDGED, { ...this.unjudged, [attempt.id]: job });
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

  /** Judges the attempts that were left, in a thread of its own, so that play never waits. */
  async catchUp(): Promise<void> {
    for (const [id, job] of Object.entries(this.unjudged)) this.settle(id, await this.isRight(job));
    this.stop();
  }

  stop(): void {
    this.bots.stop();
  }

  private async isRight(job: TryJob): Promise<boolean> {
    try {
      const advice = await this.bots.advise(job);
      return isAsGoodAsBest(choiceOf(advice, job.played), advice);
    } catch (error) {
      this.services.report(error);
      return false;
    }
  }

  private get unjudged(): Record<string, TryJob> {
    return v.parse(unjudgedSchema, this.services.record.setting(UNJUDGED));
  }
}
