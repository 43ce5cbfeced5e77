import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Done } from '../../../shared/record.ts';
import { problemOf } from '../store/errors.ts';

/** It lies beside this file, in the source and in the built app. */
const SWEEPER = new URL(`sweeper${path.extname(import.meta.filename)}`, import.meta.url);

/** Whether a backup holds more than the record. Settles once the thread has let go of the files. */
export function sweep(folder: string): Promise<Done<boolean>> {
  const { promise, resolve } = Promise.withResolvers<Done<boolean>>();
  let answer: Done<boolean>;
  new Worker(SWEEPER, { workerData: folder, execArgv: [] })
    .on('message', (done: Done<boolean>) => (answer = done))
    .on('error', (error) => (answer = { ok: false, problem: problemOf(error) }))
    .on('exit', () => resolve(answer));
  return promise;
}
