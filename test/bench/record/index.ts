// What the size of the record costs. Every stored game is of one game: the worst case.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ParlourRecord } from '../../../electron/record/index.ts';
import { LEVELS } from '../../../shared/contract.ts';
import { catalogue } from '../../../shared/games/index.ts';
import { ALL, ended, NOW, playing } from '../../record/samples.ts';
import { percentile, printTable } from '../report.ts';

const BATCH = 1000;
const OUTCOMES = ['won', 'lost', 'lost', 'won', 'abandoned'];
const BODY = { moves: Array(55).fill('10C'), state: 'x'.repeat(1000) };
const listeners = { onNotice() {}, onChange() {} };

function storedGame(game, index) {
  const { defaultOptions: options, figures } = catalogue[game];
  const score = (index * 7919) % 5000;
  return ended(OUTCOMES[index % OUTCOMES.length], {
    ...BODY,
    game,
    options,
    score,
    deal: index,
    level: LEVELS[index % LEVELS.length],
    endedAt: NOW - 600_000 * (100_000 - index),
    tallies: Object.fromEntries(figures.map(({ tally }) => [tally, score])),
  });
}

/** Processor time in milliseconds, for each of `repeats` runs. */
function time(task, repeats = 1) {
  const before = process.threadCpuUsage();
  for (let run = 0; run < repeats; run++) task();
  const { user, system } = process.threadCpuUsage(before);
  return (user + system) / 1000 / repeats;
}

const median = (task) =>
  percentile(
    Array.from({ length: 5 }, () => time(task)),
    0.5,
  );

function measure(game, size, folder) {
  const filler = new ParlourRecord(folder, listeners);
  for (let first = 0; first < size; first += BATCH) {
    filler.save(Array.from({ length: BATCH }, (_, index) => storedGame(game, first + index)));
  }
  const backup = time(() => filler.close());

  let record;
  const opening = time(() => (record = new ParlourRecord(folder, listeners)));
  const filter = { ...ALL, game };
  const current = playing(BODY);
  const row = {
    Game: catalogue[game].title,
    Games: size.toLocaleString('en'),
    'File (MB)': (fs.statSync(path.join(folder, 'parlour.db')).size / 1e6).toFixed(0),
    Open: opening.toFixed(0),
    Move: time(() => record.save([{ ...current, startedAt: current.startedAt++ }]), 200).toFixed(2),
    Standing: time(() => record.standing(game), 20).toFixed(1),
    Statistics: median(() => [
      record.statistics(filter, NOW),
      record.history(filter, NOW, 0),
    ]).toFixed(0),
    Backup: backup.toFixed(0),
  };
  record.close();
  return row;
}

export function run({ quick }) {
  const rows = [];
  for (const game of ['mickey-mantle', 'mille-bornes']) {
    for (const size of [1000, quick ? 10_000 : 100_000]) {
      const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-bench-'));
      try {
        rows.push(measure(game, size, folder));
      } finally {
        fs.rmSync(folder, { recursive: true });
      }
    }
  }
  printTable('The record: processor time in milliseconds', rows);
}
