import fs from 'node:fs';
import Sqlite, { type Database, type Options } from 'better-sqlite3';
import { Fault, isDamage } from './faults.ts';
import { hasLog, sizeOf } from './files.ts';
import type { Migrations } from './migrations.ts';
import { APPLICATION_ID, formatOf, hasTables } from './schema.ts';

const SIGNATURE = 'SQLite format 3\0';
const HEADER_BYTES = 100;
const OFFSETS = { pageSize: 16, pageCount: 28, format: 60, applicationId: 68 };

/** A move must not wait long for another program that has the file locked. */
const LOCK_WAIT_MS = 100;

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
  if (applicationId !== APPLICATION_ID) throw new Fault({ code: 'not-a-record' });
  if (format > migrations.length) throw new Fault({ code: 'newer-file' });
  if (format < 1) throw new Fault({ code: 'damaged' });
}

function readHeader(file: string): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  const descriptor = fs.openSync(file, 'r');
  try {
    return header.subarray(0, fs.readSync(descriptor, header));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Refuses a wrong, newer or cut-off file by its first bytes, before SQLite can touch it. */
export function checkHeader(file: string, migrations: Migrations): void {
  // A log may hold a later header than the file does, so then only SQLite can judge.
  if (hasLog(file) && sizeOf(file) > 0) return;

  const header = readHeader(file);
  const signature = header.toString('latin1', 0, SIGNATURE.length);
  if (signature !== SIGNATURE) throw new Fault({ code: 'not-a-record' });
  if (header.length < HEADER_BYTES) throw new Fault({ code: 'cut-off' });

  const applicationId = header.readInt32BE(OFFSETS.applicationId);
  checkIdentity(applicationId, header.readInt32BE(OFFSETS.format), migrations);

  const length = header.readUInt16BE(OFFSETS.pageSize) * header.readUInt32BE(OFFSETS.pageCount);
  if (sizeOf(file) < length) throw new Fault({ code: 'cut-off' });
}

/** Throws unless this is a record that this release can read. */
export function checkFormat(db: Database, migrations: Migrations): void {
  checkIdentity(db.pragma('application_id', { simple: true }), formatOf(db), migrations);
  if (!hasTables(db, migrations.slice(0, formatOf(db)))) throw new Fault({ code: 'damaged' });
}

/** Reads every page. */
export function isSound(db: Database): boolean {
  try {
    return db.pragma('integrity_check(1)', { simple: true }) === 'ok';
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}

export function checkPages(db: Database): void {
  if (!isSound(db)) throw new Fault({ code: 'damaged' });
}
