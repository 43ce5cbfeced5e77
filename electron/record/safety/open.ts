import fs from 'node:fs';
import type { Database } from 'better-sqlite3';
import { checkFormat, checkHeader, connect, LOCK_WAIT_MS, withDatabase } from './checks.ts';
import { attempt } from '../store/errors.ts';
import { recordFile } from '../store/files.ts';
import type { Migrations } from '../store/migrations.ts';
import { formatOf, migrate } from '../store/schema.ts';

/**
 * Opens the record for writing, in the latest format, or throws with the reason it cannot.
 * `backUp` is called before any migration.
 */
export function openRecord(
  folder: string,
  migrations: Migrations,
  backUp: (db: Database) => void,
): Database {
  const file = recordFile(folder);
  checkHeader(file, migrations);
  // SQLite would open a read-only file quietly, and leave read-only companions beside it.
  fs.closeSync(fs.openSync(file, 'r+'));

  // A connection that can write folds the log into the file as it closes, even a newer release's.
  withDatabase(connect(file, { readonly: true }), (db) => checkFormat(db, migrations));

  const db = connect(file);
  try {
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    // Without this, macOS leaves a commit in the drive's own cache.
    db.pragma('fullfsync = ON');
    if (formatOf(db) < migrations.length) backUp(db);
    migrate(db, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Folds the log into the file, so that losing the log loses nothing. Returns whether it could. */
export function foldLog(db: Database): boolean {
  // A reader, such as the sweep, is not waited for.
  db.pragma('busy_timeout = 0');
  const isBusy = attempt(() => db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }));
  db.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
  return isBusy.ok && !isBusy.value;
}
