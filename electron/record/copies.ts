import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { checkFormat, checkHeader, checkPages, connect, withDatabase } from './checks.ts';
import { copyDatabase, hasLog, recordFile, removeCompanions, writeWhole } from './files.ts';
import type { Migrations } from './migrations.ts';
import { migrate } from './schema.ts';

/** Where the header says that a file uses a write-ahead log, which memory cannot. */
const JOURNAL_MODE_BYTES = [18, 20] as const;

/** Lends a copy of a database and its log, in a folder where SQLite may write. */
export function withScratchCopy<T>(file: string, use: (copy: string) => T): T {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-'));
  try {
    copyDatabase(file, recordFile(scratch));
    return use(recordFile(scratch));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** A record in memory, checked and in the latest format. Throws if the bytes are not one. */
export function loadBytes(bytes: Buffer, migrations: Migrations): Database {
  const db = new Sqlite(bytes.fill(1, ...JOURNAL_MODE_BYTES));
  try {
    checkFormat(db, migrations);
    checkPages(db);
    migrate(db, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** The same for a file and its log, which are left untouched. */
export function loadFile(file: string, migrations: Migrations): Database {
  checkHeader(file, migrations);
  const bytes = hasLog(file)
    ? withScratchCopy(file, (copy) => withDatabase(connect(copy), (db) => db.serialize()))
    : fs.readFileSync(file);
  return loadBytes(bytes, migrations);
}

/** Writes the record as one self-contained file, which appears only once it has been checked. */
export function writeCopy(db: Database, file: string): void {
  writeWhole(file, (draft) => {
    db.prepare('VACUUM INTO ?').run(draft);
    withDatabase(connect(draft, { readonly: true }), checkPages);
    // The log of a database that had this name would be read as part of the copy.
    removeCompanions(file);
  });
}
