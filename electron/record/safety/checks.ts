import fs from 'node:fs';
import Sqlite, { type Database, type Options } from 'better-sqlite3';
import { checkedTables, verified } from '../store/checksums.ts';
import { StorageError } from '../store/errors.ts';
import { hasLog, sizeOf } from '../store/files.ts';
import type { Migrations } from '../store/migrations.ts';
import { APPLICATION_ID, formatOf, hasTables } from '../store/schema.ts';
import { statement, type Row } from '../store/statements.ts';

const SIGNATURE = 'SQLite format 3\0';
const HEADER_BYTES = 100;
const OFFSETS = { pageSize: 16, versions: 18, pageCount: 28, format: 60, applicationId: 68 };

/** A higher format number is taken as damage, not as a newer release. */
const HIGHEST_FORMAT = 255;

/** The list of tables lies within these, and names this index in every format. */
const FIRST_PAGES = { bytes: 256_000, sign: 'CREATE INDEX results_by_kind' };

/** A move must not wait long for another program that has the file locked. */
export const LOCK_WAIT_MS = 100;

export function connect(file: string, options: Options = {}): Database {
  return new Sqlite(file, { fileMustExist: true, timeout: LOCK_WAIT_MS, ...options });
}

export function withDatabase<T>(db: Database, use: (db: Database) => T): T {
  try {
    return use(db);
  } finally {
    db.close();
  }
}

function checkIdentity(applicationId: unknown, format: number, migrations: Migrations): void {
  if (applicationId !== APPLICATION_ID) throw new StorageError({ code: 'not-a-record' });
  if (format < 1 || format > HIGHEST_FORMAT) throw new StorageError({ code: 'damaged' });
  if (format > migrations.length) throw new StorageError({ code: 'newer-file' });
}

function readStart(file: string, length: number): Buffer {
  const start = Buffer.alloc(length);
  const descriptor = fs.openSync(file, 'r');
  try {
    return start.subarray(0, fs.readSync(descriptor, start));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Whether there is any point in reading on: a record shows in its header or its first pages. */
export function looksLikeRecord(file: string): boolean {
  const start = readStart(file, FIRST_PAGES.bytes);
  if (start.length < HEADER_BYTES) return start.includes(SIGNATURE);
  const hasFlag = start.readInt32BE(OFFSETS.applicationId) === APPLICATION_ID;
  return hasFlag || start.includes(FIRST_PAGES.sign);
}

/** Refuses a wrong, newer or cut-off file by its first bytes, before SQLite can touch it. */
export function checkHeader(file: string, migrations: Migrations): void {
  const header = readStart(file, HEADER_BYTES);
  const signature = header.toString('latin1', 0, SIGNATURE.length);
  if (signature !== SIGNATURE) throw new StorageError({ code: 'not-a-record' });
  if (header.length < HEADER_BYTES) throw new StorageError({ code: 'cut-off' });

  // SQLite would take a higher version for a read-only or a foreign file.
  const versions = header.subarray(OFFSETS.versions, OFFSETS.versions + 2);
  if (versions.some((version) => version > 2)) throw new StorageError({ code: 'damaged' });
  // A log may hold a later header than the file does, so then only SQLite can judge the rest.
  if (hasLog(file)) return;

  const applicationId = header.readInt32BE(OFFSETS.applicationId);
  checkIdentity(applicationId, header.readInt32BE(OFFSETS.format), migrations);

  const length = header.readUInt16BE(OFFSETS.pageSize) * header.readUInt32BE(OFFSETS.pageCount);
  if (sizeOf(file) < length) throw new StorageError({ code: 'cut-off' });
}

/** Throws unless this is a record that this release can read. */
export function checkFormat(db: Database, migrations: Migrations): void {
  checkIdentity(db.pragma('application_id', { simple: true }), formatOf(db), migrations);
  if (!hasTables(db, migrations, formatOf(db))) throw new StorageError({ code: 'damaged' });
}

/** Reads every page, or those of one table and its indexes. */
export function checkPages(db: Database, table?: string): void {
  const verdict = db.pragma(`integrity_check(${table ?? 1})`, { simple: true });
  if (verdict !== 'ok') throw new StorageError({ code: 'damaged' });
}

function checkRows(db: Database, table: string): void {
  for (const row of statement<Row>(db, `SELECT * FROM ${table}`).iterate()) verified(row);
}

/** Throws if a page or a row is damaged. A format from before checksums has only its pages read. */
export function checkContents(db: Database): void {
  checkPages(db);
  const tables = checkedTables(db);
  if (tables.length === 0) return;
  for (const table of tables) checkRows(db, table);
  const unpaired = `SELECT (SELECT count(*) FROM results) != count(*) OR count(*) != count(outcome)
                    FROM games LEFT JOIN results USING (number) WHERE ended`;
  if (statement(db, unpaired).pluck().get()) throw new StorageError({ code: 'damaged' });
}

const resultsCheckedAt = new WeakMap<Database, unknown>();

/** SQL sums rows without verifying them, so all are verified first: once, unless another program writes. */
export function checkResults(db: Database): void {
  const version = db.pragma('data_version', { simple: true });
  if (resultsCheckedAt.get(db) === version) return;
  checkPages(db, 'results');
  checkRows(db, 'results');
  resultsCheckedAt.set(db, version);
}
