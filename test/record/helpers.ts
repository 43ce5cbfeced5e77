import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { writeRow } from '../../electron/record/store/checksums.ts';
import { copyDatabase } from '../../electron/record/store/files.ts';
import { ParlourRecord } from '../../electron/record/index.ts';
import { ALL, ended, NOW } from './samples.ts';
import { Pool } from '../../electron/background/pool.ts';

export const WORKER = new URL('../../electron/worker.ts', import.meta.url);

export function newFolder() {
  const folder = path.join(os.tmpdir(), `parlour-test-${randomUUID()}`);
  fs.mkdirSync(folder);
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Opens a record and keeps what it tells its listeners. */
export function open(folder = newFolder(), migrations = undefined) {
  const heard = { notices: [], changes: 0 };
  const listeners = {
    onNotice: (notice) => heard.notices.push(notice),
    onChange: () => heard.changes++,
  };
  const record = new ParlourRecord(folder, listeners, migrations);
  onTestFinished(() => record.close());
  return { record, folder, file: fileIn(folder), heard };
}

/** As the app does at a launch. */
export async function openAndSweep(folder) {
  const opened = open(folder);
  await opened.record.sweep(new Pool(() => new Worker(WORKER, { execArgv: [] })));
  return opened;
}

/** How many games a recovery gave each fate. */
export function fatesIn({ games }) {
  const groups = Object.entries(Object.groupBy(games, ({ fate }) => fate));
  return Object.fromEntries(groups.map(([fate, alike]) => [fate, alike.length]));
}

export const fileIn = (folder) => path.join(folder, 'parlour.db');

export const wins = (count, fields = {}) =>
  Array.from({ length: count }, () => ended('won', fields));

/** Adds some wins to the record in a folder and quits cleanly, which leaves a backup. */
export async function playAndQuit(count, folder = newFolder()) {
  const { record, file } = open(folder);
  record.save(wins(count));
  await record.close();
  return { folder, file };
}

export const playedIn = (record) => record.statistics(ALL, NOW).played;

/** Oldest first. */
export function backupsIn(folder) {
  const shelf = path.join(folder, 'backups');
  const names = fs.existsSync(shelf) ? fs.readdirSync(shelf) : [];
  return names.sort().map((name) => path.join(shelf, name));
}

/** Runs one statement on a file, as another program would. Returns a query's first value. */
export function sql(file, statement) {
  const db = new Sqlite(file);
  try {
    const prepared = db.prepare(statement);
    return prepared.reader ? prepared.pluck().get() : prepared.run();
  } finally {
    db.close();
  }
}

/** Changes a table's rows and their checksums, as if the record itself had written them. */
export function forge(file, table, change) {
  const db = new Sqlite(file);
  for (const row of db.prepare(`SELECT * FROM ${table}`).all()) {
    writeRow(db, table, { ...row, ...change(row) });
  }
  db.close();
}

export const resultsIn = (file) => sql(file, 'SELECT count(*) FROM results');

export function overwrite(file, position, length, filling = 'garbage') {
  const descriptor = fs.openSync(file, 'r+');
  fs.writeSync(descriptor, Buffer.alloc(length, filling), 0, length, position);
  fs.closeSync(descriptor);
}

/** Garbles the page through which a table or an index is reached. */
export function garble(file, name, filling = 'garbage') {
  const page = sql(file, `SELECT rootpage FROM sqlite_schema WHERE name = '${name}'`);
  overwrite(file, (page - 1) * 4096, 4096, filling);
}

/** The files as a kill would leave them, with commits still in the log. */
export function copyAsKilled(folder, { withBackups = false } = {}) {
  const copy = newFolder();
  copyDatabase(fileIn(folder), fileIn(copy));
  const note = `${fileIn(folder)}-saves`;
  if (fs.existsSync(note)) fs.copyFileSync(note, `${fileIn(copy)}-saves`);
  const [from, to] = [folder, copy].map((one) => path.join(one, 'backups'));
  if (withBackups) fs.cpSync(from, to, { recursive: true, preserveTimestamps: true });
  return copy;
}

export const refusal = (code) => ({ ok: false, problem: { code } });

/** Both steps of Restore. */
export function restore(record, file, way = 'replace') {
  const examined = record.examine(file);
  if (!examined.ok) return examined;
  const done = record.restore(examined.value, way);
  examined.value.copy.close();
  return done;
}

/** A file as Back Up writes it. */
export async function backedUp(record) {
  const file = path.join(newFolder(), 'backup.db');
  expect(await record.backUpTo(file)).toEqual({ ok: true });
  return file;
}

export async function mergeInto(record, other) {
  expect(restore(record, await backedUp(other), 'merge')).toEqual({ ok: true });
}

/** Zeroes the page in the middle of a table's rows. */
export function zeroMiddlePage(file, table) {
  const leaves = `FROM dbstat WHERE name = '${table}' AND pagetype = 'leaf'`;
  const middle = `ORDER BY path LIMIT 1 OFFSET (SELECT count(*) / 2 ${leaves})`;
  const [page, rows] = ['pageno', 'ncell'].map((one) =>
    sql(file, `SELECT ${one} ${leaves} ${middle}`),
  );
  overwrite(file, (page - 1) * 4096, 4096, 0);
  return rows;
}
