import fs from 'node:fs';
import path from 'node:path';
import { attempt, StorageError, problemOf } from './errors.ts';

/** SQLite keeps a database's latest commits, and their index, in files with these endings. */
const COMPANIONS = ['-wal', '-shm', '-journal'];
const PARTS = ['', ...COMPANIONS];

export const DRAFT_ENDING = '.partial';

/** On Windows, a virus scanner or an indexer holds a new file open for a moment. */
const RENAME_PAUSES_MS = [10, 20, 50, 100, 200, 400, 800];

export function recordFile(folder: string): string {
  return path.join(folder, 'parlour.db');
}

export function sizeOf(file: string): number {
  return fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** Whether commits are waiting in the write-ahead log, as they are after a kill. */
export function hasLog(file: string): boolean {
  return sizeOf(`${file}-wal`) > 0;
}

export function removeCompanions(file: string): void {
  for (const ending of COMPANIONS) fs.rmSync(file + ending, { force: true });
}

function removeDatabase(file: string): void {
  for (const ending of PARTS) fs.rmSync(file + ending, { force: true });
}

export function moveDatabase(from: string, to: string): void {
  for (const ending of PARTS) {
    if (fs.existsSync(from + ending)) rename(from + ending, to + ending);
  }
}

/** The copy is writable even if the original is not. */
export function copyDatabase(from: string, to: string): void {
  for (const ending of hasLog(from) ? ['', '-wal'] : ['']) {
    fs.copyFileSync(from + ending, to + ending);
    fs.chmodSync(to + ending, 0o644);
  }
}

/** Throws if `file` is the record in `folder` or a companion of it, under any name. */
export function refuseLiveRecord(file: string, folder: string): void {
  const identify = (name: string) => {
    const stats = fs.statSync(name, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.dev}:${stats.ino}` : path.resolve(name);
  };
  const live = PARTS.map((ending) => identify(recordFile(folder) + ending));
  if (live.includes(identify(file))) throw new StorageError({ code: 'live-record' });
}

function flush(file: string, mode: 'r' | 'r+'): void {
  const descriptor = fs.openSync(file, mode);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Returns false if another program holds either file open. */
function tryRename(from: string, to: string): boolean {
  try {
    fs.renameSync(from, to);
    return true;
  } catch (error) {
    const { code } = problemOf(error);
    if (process.platform !== 'win32' || (code !== 'read-only' && code !== 'locked')) throw error;
    // Windows gives one code for a read-only file and for one that a program holds open.
    if (fs.existsSync(to)) fs.accessSync(to, fs.constants.W_OK);
    return false;
  }
}

function rename(from: string, to: string): void {
  for (const pause of [0, ...RENAME_PAUSES_MS]) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    if (tryRename(from, to)) return;
  }
  throw new StorageError({ code: 'locked' });
}

/** Has `fill` write a draft, which then takes the name `file`: whole, or not at all. */
export function writeWhole(file: string, fill: (draft: string) => void): void {
  if (fs.statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    throw new StorageError({ code: 'not-a-file' });
  }
  const draft = file + DRAFT_ENDING;
  removeDatabase(draft);
  try {
    // The system says why a file cannot be made; SQLite would only say that it cannot.
    fs.writeFileSync(draft, '');
    fill(draft);
    flush(draft, 'r+');
    rename(draft, file);
  } finally {
    // If a virus scanner holds the draft, the next backup removes it.
    attempt(() => removeDatabase(draft));
  }
  try {
    flush(path.dirname(file), 'r');
  } catch {
    // Windows and some network drives cannot flush a folder. The file is in place all the same.
  }
}
