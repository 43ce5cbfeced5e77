import type { Worker } from 'node:worker_threads';
import type { Advice } from '../../shared/contract.ts';
import type { AdviceJob, Job, MoveJob } from './jobs.ts';

const ATTEMPTS = 3;

/**
 * Thinks in a worker thread, one job at a time. A job that is cancelled never settles, so its
 * answer cannot reach a table that has moved on.
 */
export class Thinker {
  private readonly startWorker: () => Worker;
  private worker: Worker | null = null;
  private task: (PromiseWithResolvers<unknown> & { job: Job; attempts: number }) | null = null;

  constructor(startWorker: () => Worker) {
    this.startWorker = startWorker;
  }

  chooseMove(job: MoveJob): Promise<string> {
    return this.think(job) as Promise<string>;
  }

  advise(job: AdviceJob): Promise<Advice> {
    return this.think(job) as Promise<Advice>;
  }

  cancel(): void {
    if (this.task) this.stop();
  }

  /** Cancels any job and frees the thread. The next job starts another. */
  stop(): void {
    void this.worker?.terminate();
    this.worker = null;
    this.task = null;
  }

  private think(job: Job): Promise<unknown> {
    this.cancel();
    const task = { ...Promise.withResolvers(), job, attempts: 1 };
    this.task = task;
    this.post(job);
    return task.promise;
  }

  private post(job: Job): void {
    this.worker ??= this.hire();
    this.worker.postMessage(job);
  }

  private hire(): Worker {
    const worker = this.startWorker();
    worker.on('message', (answer: unknown) => {
      if (worker !== this.worker) return;
      this.task?.resolve(answer);
      this.task = null;
    });
    worker.on('error', (error) => this.replace(worker, error));
    worker.on('exit', () => this.replace(worker, new Error('The thinking thread ended')));
    return worker;
  }

  private replace(dead: Worker, cause: unknown): void {
    if (dead !== this.worker) return;
    this.worker = null;
    const { task } = this;
    if (!task) return;

    if (task.attempts++ < ATTEMPTS) {
      this.post(task.job);
    } else {
      this.task = null;
      task.reject(cause);
    }
  }
}
