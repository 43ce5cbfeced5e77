import type { Worker } from 'node:worker_threads';
import type { Judgement } from '../../shared/analysis.ts';
import type { DealJob, ExpertGame } from '../progress/expert-game.ts';
import type { AdviceJob, AnyAdvice, DecisionJob, Job, JobAnswer, MoveJob } from '../play/jobs.ts';

const ATTEMPTS = 3;

interface Task {
  job: Job;
  attempts: number;
  resolve(answer: JobAnswer): void;
  reject(cause: unknown): void;
}

/**
 * Thinks in a worker thread, one job at a time. A job that is cancelled never settles, so its
 * answer cannot reach a table that has moved on.
 */
export class BotWorker {
  private readonly startWorker: () => Worker;
  private worker: Worker | null = null;
  private task: Task | null = null;

  constructor(startWorker: () => Worker) {
    this.startWorker = startWorker;
  }

  get isThinking(): boolean {
    return this.task !== null;
  }

  chooseMove(job: MoveJob): Promise<string> {
    return this.think(job);
  }

  advise(job: AdviceJob): Promise<AnyAdvice> {
    return this.think(job);
  }

  judge(job: DecisionJob): Promise<Judgement> {
    return this.think(job);
  }

  playAsExpert(job: DealJob): Promise<ExpertGame> {
    return this.think(job);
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

  private think<Answer extends JobAnswer>(job: Job): Promise<Answer> {
    this.cancel();
    const { promise, resolve, reject } = Promise.withResolvers<Answer>();
    this.task = { job, attempts: 1, resolve: (answer: Answer) => resolve(answer), reject };
    this.post(job);
    return promise;
  }

  private post(job: Job): void {
    this.worker ??= this.start();
    this.worker.postMessage(job);
  }

  private start(): Worker {
    const worker = this.startWorker();
    worker.on('message', (answer: JobAnswer) => {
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
