import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { listBackups } from './backups.ts';
import { checkFormat, checkPages, connect, withDatabase } from './checks.ts';
import { copyDatabase, hasLog, recordFile } from './files.ts';
import { migrate, type Migrations } from './schema.ts';

/** Where the header says that a file uses a write-ahead log, which memory cannot. */
const JOURNAL_MODE_BYTES = [18, 20] as const;

/** Reads a database with its log, by way of a folder where SQLite may write its index of it. */
function readWithLog(file: string): Buffer {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-'));
  try {
    copyDatabase(file, recordFile(scratch));
    return withDatabase(connect(recordFile(scratch)), (db) => db.serialize());
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** The ways to come by the record's contents, the most recent first. */
function* sources(folder: string, live: Database | null): Generator<() => Buffer> {
  const file = recordFile(folder);
  if (live?.open) yield () => live.serialize();
  if (hasLog(file)) {
    yield () => readWithLog(file);
    yield () => withDatabase(connect(file, { readonly: true }), (db) => db.serialize());
  }
  yield () => fs.readFileSync(file);
  for (const backup of listBackups(folder)) yield () => fs.readFileSync(backup.file);
}

function load(read: () => Buffer, migrations: Migrations): Database | null {
  let db: Database | undefined;
  try {
    db = new Sqlite(read().fill(1, ...JOURNAL_MODE_BYTES));
    checkFormat(db, migrations);
    checkPages(db);
    migrate(db, migrations);
    return db;
  } catch {
    db?.close();
    return null;
  }
}

/** A copy of the record in memory, to play on while the file cannot be written. */
export function copyIntoMemory(
  folder: string,
  live: Database | null,
  migrations: Migrations,
): Database | null {
  try {
    for (const read of sources(folder, live)) {
      const copy = load(read, migrations);
      if (copy) return copy;
    }
  } catch {
    // The folder cannot even be looked into.
  }
  return null;
}
