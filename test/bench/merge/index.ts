// Merges two records of one size that share half their games.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fill, openRecord } from '../record/fill.ts';
import { percentile, printTable } from '../report.ts';
import { showProgress } from '../trials.ts';

const GAME = 'mickey-mantle';

function timed(task) {
  const start = performance.now();
  const done = task();
  if (!done.ok) throw new Error(JSON.stringify(done.problem));
  return { value: done.value, seconds: (performance.now() - start) / 1000 };
}

async function mergeOnce(scratch, size) {
  const [here, there, copy] = ['here', 'there', 'copy'].map((name) =>
    path.join(scratch, `${name}-${size}`),
  );
  if (!fs.existsSync(here)) {
    await fill(here, GAME, size);
    await fill(there, GAME, size, size / 2);
  }
  fs.cpSync(path.join(here, 'parlour.db'), path.join(copy, 'parlour.db'));
  const record = openRecord(copy);
  const examined = timed(() => record.examine(path.join(there, 'parlour.db')));
  const merged = timed(() => record.restore(examined.value, 'merge'));
  examined.value.copy.close();
  const { total } = record.history({ game: GAME, period: 'all' }, Date.now(), 0);
  await record.close();
  fs.rmSync(copy, { recursive: true });
  return { size, total, examine: examined.seconds, merge: merged.seconds };
}

export async function run({ quick }) {
  const sizes = quick ? [2000, 10_000] : [10_000, 100_000];
  const rounds = quick ? 1 : 3;
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-bench-'));
  const runs = [];
  try {
    for (let round = 1; round <= rounds; round++) {
      for (const size of sizes) runs.push(await mergeOnce(scratch, size));
      showProgress('Merges', round, rounds);
    }
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }

  const rows = sizes.map((size) => {
    const own = runs.filter((one) => one.size === size);
    const [examine, merge] = ['examine', 'merge'].map((step) =>
      percentile(
        own.map((one) => one[step]),
        0.5,
      ),
    );
    return {
      'Games in each': size.toLocaleString('en'),
      Afterwards: own[0].total.toLocaleString('en'),
      'Read and compare': `${examine.toFixed(1)} s`,
      'Merge, with both backups': `${merge.toFixed(1)} s`,
      'For 1,000 games': `${Math.round(((examine + merge) * 1e6) / size)} ms`,
    };
  });
  printTable(`Merge: medians of ${rounds}`, rows);
}
