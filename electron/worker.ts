import { parentPort } from 'node:worker_threads';
import { answer, type Job } from './play/jobs.ts';

parentPort?.on('message', (job: Job) => parentPort?.postMessage(answer(job)));
