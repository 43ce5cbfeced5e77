import fs from 'node:fs';
import type { Database } from 'better-sqlite3';
import type { Losses } from '../../../shared/record.ts';
import { looksLikeRecord } from './checks.ts';
import { StorageError } from '../store/errors.ts';
import { refuseLiveRecord } from '../store/files.ts';
import { removeIdleGuests } from '../store/guests.ts';
import { lossesOf } from './losses.ts';
import type { Migrations } from '../store/migrations.ts';
import { readRecord } from './reading.ts';
import { rowWriter, statement, type Row } from '../store/statements.ts';

const TABLES = ['games', 'results', 'credits', 'settings', 'guests', 'analyses', 'attempts'];

const MAX_RESTORE_BYTES = 1_000_000_000;

/** A file that the player has picked, read into memory so that what was shown is what is used. */
export interface Chosen {
  copy: Database;
  /** Null unless the file is damaged. */
  losses: Losses | null;
}

/** Throws with the reason if there is nothing to restore from it. */
export function readChosen(file: string, folder: string, migrations: Migrations): Chosen {
  const stats = fs.statSync(file);
  if (!stats.isFile()) throw new StorageError({ code: 'not-a-file' });
  refuseLiveRecord(file, folder);
  if (stats.size > MAX_RESTORE_BYTES) {
    throw new StorageError({ code: 'too-large', bytes: stats.size, limit: MAX_RESTORE_BYTES });
  }
  if (!looksLikeRecord(file)) throw new StorageError({ code: 'not-a-record' });

  const reading = readRecord(file, migrations);
  const { copy, damage } = reading;
  if (!damage) return { copy, losses: null };
  const holdsAny = statement(copy, 'SELECT 1 FROM games UNION ALL SELECT 1 FROM attempts').get();
  if (holdsAny) return { copy, losses: lossesOf(copy, reading) };
  copy.close();
  throw damage;
}

/** Makes the record hold what the source holds and nothing else. */
export function replaceRecord(db: Database, source: Database): void {
  for (const table of TABLES) {
    db.exec(`DELETE FROM ${table}`);
    const write = rowWriter(db, table);
    for (const row of statement<Row>(source, `SELECT * FROM ${table}`).iterate()) write(row);
  }
}

export function clearRecord(db: Database): void {
  db.exec(`DELETE FROM results; DELETE FROM analyses; DELETE FROM attempts;
           DELETE FROM games WHERE ended`);
  removeIdleGuests(db);
}
