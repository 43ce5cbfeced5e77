import type { Worker } from 'node:worker_threads';
import { Lane, type Task } from './lane.ts';

/** Work for another thread. `electron/worker.ts` lists every job. Input and output are plain data. */
export interface Job<Input, Output> {
  name: string;
  run(input: Input): Output;
}

/** The player is waiting for `now`, and will want `soon`. `idle` work starts only while `now` has none. */
export type Priority = 'now' | 'soon' | 'idle';

/** The tasks of one owner, which are cancelled together. */
export interface TaskGroup {
  /** A cancelled task never settles, so its answer cannot reach a screen that has moved on. */
  run<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Output>;
  cancel(): void;
}

/** Runs all background work. Each priority has a thread, so no task waits for a lesser one. */
export class Pool {
  private readonly lanes: Record<Priority, Lane>;

  constructor(startWorker: () => Worker) {
    const lane = () => new Lane(startWorker, () => this.dispatch());
    this.lanes = { now: lane(), soon: lane(), idle: lane() };
  }

  group(priority: Priority): TaskGroup {
    const lane = this.lanes[priority];
    const group: TaskGroup = {
      run: <Input, Output>({ name }: Job<Input, Output>, input: Input) =>
        new Promise<Output>((resolve, reject) => {
          const answer: Task['resolve'] = (output) => resolve(output as Output);
          lane.add({ message: { name, input }, owner: group, resolve: answer, reject });
        }),
      cancel: () => lane.cancel(group),
    };
    return group;
  }

  /** Frees the memory of the thread that is kept warm between the moves of a game. */
  rest(): void {
    this.lanes.now.stopIfIdle();
  }

  private dispatch(): void {
    const { now, soon, idle } = this.lanes;
    now.startNext();
    soon.startNext();
    if (!now.isBusy) idle.startNext();
    // Deferred, so that a caller can send its next task to the same thread.
    setImmediate(() => [soon, idle].forEach((lane) => lane.stopIfIdle()));
  }
}
