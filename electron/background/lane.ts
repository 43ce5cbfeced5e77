import type { Worker } from 'node:worker_threads';

/** How many times a task is tried if its thread dies. */
const ATTEMPTS = 3;

export interface Task {
  message: { name: string; input: unknown };
  owner: object;
  resolve(output: unknown): void;
  reject(cause: unknown): void;
}

/** One thread and its queue. The thread is started when it is needed. */
export class Lane {
  private readonly startWorker: () => Worker;
  private readonly onChange: () => void;
  private worker: Worker | null = null;
  private queue: Task[] = [];
  private running: (Task & { attempts: number }) | null = null;

  constructor(startWorker: () => Worker, onChange: () => void) {
    this.startWorker = startWorker;
    this.onChange = onChange;
  }

  get isBusy(): boolean {
    return this.running !== null;
  }

  add(task: Task): void {
    this.queue.push(task);
    this.onChange();
  }

  /** A search cannot be interrupted, so a task that is running takes its thread with it. */
  cancel(owner: object): void {
    this.queue = this.queue.filter((task) => task.owner !== owner);
    if (this.running?.owner !== owner) return;
    this.running = null;
    this.stopIfIdle();
    this.onChange();
  }

  startNext(): void {
    const task = this.running ? undefined : this.queue.shift();
    if (!task) return;
    this.running = { ...task, attempts: 1 };
    this.post(task);
  }

  stopIfIdle(): void {
    if (this.running) return;
    void this.worker?.terminate();
    this.worker = null;
  }

  private post({ message }: Task): void {
    this.worker ??= this.start();
    this.worker.postMessage(message);
  }

  private start(): Worker {
    const worker = this.startWorker();
    worker.on('message', (output: unknown) => {
      if (worker !== this.worker) return;
      this.running?.resolve(output);
      this.finish();
    });
    worker.on('error', (error) => this.replace(worker, error));
    worker.on('exit', () => this.replace(worker, new Error('A background thread ended')));
    return worker;
  }

  private replace(dead: Worker, cause: unknown): void {
    if (dead !== this.worker) return;
    this.worker = null;
    if (!this.running) return;
    if (this.running.attempts++ < ATTEMPTS) return this.post(this.running);
    this.running.reject(cause);
    this.finish();
  }

  private finish(): void {
    this.running = null;
    this.onChange();
  }
}
