// What each of the pool's threads runs.
import { parentPort } from 'node:worker_threads';
import type { Job } from './background/pool.ts';
import { judgeJob } from './learn/game-analysis.ts';
import { adviceJob, moveJob } from './play/jobs.ts';
import { expertGameJob } from './progress/expert-game.ts';
import { sweepJob } from './record/safety/sweep.ts';

const JOBS: Job<never, unknown>[] = [moveJob, adviceJob, judgeJob, expertGameJob, sweepJob];

parentPort?.on('message', ({ name, input }: { name: string; input: never }) => {
  const job = JOBS.find((one) => one.name === name);
  if (!job) throw new RangeError(`electron/worker.ts lists no job called "${name}"`);
  parentPort?.postMessage(job.run(input));
});
