// The one way in which a file is read into memory: the record, a backup, or a file for Restore.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { checkFormat, checkHeader, checkPages, connect, withDatabase } from './checks.ts';
import { attempt, StorageError, isDamage, problemOf } from '../store/errors.ts';
import { copyDatabase, hasLog, recordFile } from '../store/files.ts';
import { mend, type Harm } from './mend.ts';
import type { Migrations } from '../store/migrations.ts';
import { salvage, type Salvage } from './salvage.ts';
import { blankRecord, migrate } from '../store/schema.ts';

/** The part of the header that is alike in all records: up to where the format is written. */
const COMMON_HEADER_BYTES = 60;
const PAGE_COUNT_BYTES = [28, 32] as const;
/** Where the header says that a file uses a write-ahead log, which memory cannot. */
const JOURNAL_MODE_BYTES = [18, 20] as const;

/** All that is sound in a file, in the latest format. */
export interface Reading extends Pick<Salvage, 'copy' | 'knowsAll' | 'torn'> {
  harms: Harm[];
  /** Null if nothing was wrong with the file. */
  damage: StorageError | null;
}

/** A valid header with no page count, so that SQLite opens a defaced or cut-off file. */
function soundHeader(): Buffer {
  const model = withDatabase(blankRecord(['CREATE TABLE model (a)']), (db) => db.serialize());
  return model.subarray(0, COMMON_HEADER_BYTES).fill(0, ...PAGE_COUNT_BYTES);
}

/** SQLite folds the log in as it closes, so it is given a copy of both. */
function foldedElsewhere(file: string, isDamaged: boolean): Buffer {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-'));
  const copy = recordFile(scratch);
  try {
    copyDatabase(file, copy);
    const header = soundHeader().subarray(0, PAGE_COUNT_BYTES[1]);
    if (isDamaged) fs.writeFileSync(copy, header, { flag: 'r+' });
    withDatabase(connect(copy), (db) => attempt(() => db.pragma('user_version')));
    return fs.readFileSync(copy);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

function bytesOf(file: string, isDamaged = false): Buffer {
  if (!hasLog(file)) return fs.readFileSync(file);
  try {
    return foldedElsewhere(file, isDamaged);
  } catch {
    // A full disk may leave no room for the copy.
    return withDatabase(connect(file, { readonly: true }), (db) => db.serialize());
  }
}

function loadWhole(bytes: Buffer, migrations: Migrations): Salvage {
  const copy = new Sqlite(bytes.fill(1, ...JOURNAL_MODE_BYTES));
  try {
    checkFormat(copy, migrations);
    checkPages(copy);
    return { copy, traces: new Map(), knowsAll: true, torn: [] };
  } catch (error) {
    copy.close();
    throw error;
  }
}

function load(file: string, migrations: Migrations): Salvage & Pick<Reading, 'damage'> {
  try {
    checkHeader(file, migrations);
    return { ...loadWhole(bytesOf(file), migrations), damage: null };
  } catch (error) {
    if (!isDamage(error)) throw error;
    const rest = bytesOf(file, true).subarray(COMMON_HEADER_BYTES);
    const repaired = Buffer.concat([soundHeader(), rest]);
    return { ...salvage(repaired, migrations), damage: new StorageError(problemOf(error)) };
  }
}

/** It does not throw on damage. The file and its log are left untouched. */
export function readRecord(file: string, migrations: Migrations): Reading {
  const { copy, traces, knowsAll, ...found } = load(file, migrations);
  try {
    migrate(copy, migrations);
    const changes = copy.prepare('SELECT total_changes()').pluck();
    const before = changes.get();
    const { harms, torn } = mend(copy, traces);
    const damage =
      found.damage ?? (changes.get() === before ? null : new StorageError({ code: 'damaged' }));
    return { copy, knowsAll, harms, torn: [...found.torn, ...torn], damage };
  } catch (error) {
    copy.close();
    throw error;
  }
}
