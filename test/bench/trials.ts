import os from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';

const BAR_WIDTH = 30;

/** Deals below this number are for tuning; reported figures use deals from here on. */
const FIRST_REPORTED_DEAL = 1_000_000;

export function reportedDeals(count, first = FIRST_REPORTED_DEAL) {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** Some lower deals have had a say in Malatro's targets and decks. */
export const malatroDeals = (count) => reportedDeals(count, 2_000_000);

export function showProgress(label, done, total) {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  const line = `${label} [${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done}/${total}`;
  if (process.stderr.isTTY) {
    process.stderr.write(`\r${line}\x1b[K${done === total ? '\r\x1b[K' : ''}`);
  } else if (done % Math.ceil(total / 5) === 0) {
    console.error(line);
  }
}

/**
 * Calls `name(deal, setUp)`, exported by `module` (a URL), for each deal on every core.
 * The results come back in the order of the deals.
 */
export async function runTrials({ label, module, name, setUp, deals }) {
  const results = [];
  let next = 0;
  let done = 0;

  const work = () =>
    new Promise((resolve, reject) => {
      const trial = { module: String(module), name, setUp };
      const worker = new Worker(new URL(import.meta.url), { workerData: { trial } });
      const feed = () => {
        if (next === deals.length) resolve(worker.terminate());
        else worker.postMessage({ index: next, deal: deals[next++] });
      };
      worker.on('error', reject);
      worker.on('message', ({ index, result }) => {
        results[index] = result;
        showProgress(label, ++done, deals.length);
        feed();
      });
      feed();
    });

  await Promise.all(Array.from({ length: os.availableParallelism() }, work));
  return results;
}

if (workerData?.trial) {
  const { module, name, setUp } = workerData.trial;
  parentPort.on('message', async ({ index, deal }) => {
    const trial = (await import(module))[name];
    parentPort.postMessage({ index, result: trial(deal, setUp) });
  });
}
