import Sqlite, { type Database } from 'better-sqlite3';
import { Fault } from './faults.ts';

/** "Prlr", in the file's header. */
export const APPLICATION_ID = 0x50726c72;

/** The SQL at index n takes a record from format n to format n + 1. */
export type Migrations = readonly string[];

/** Add to the end. A migration that has been released never changes. */
export const MIGRATIONS: Migrations = [
  `CREATE TABLE games (
     number INTEGER PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     game TEXT NOT NULL,
     deal INTEGER NOT NULL,
     daily TEXT,
     level TEXT,
     marks TEXT NOT NULL,
     started_at INTEGER NOT NULL,
     ended INTEGER NOT NULL,
     set_aside INTEGER NOT NULL DEFAULT 0,
     rules_version INTEGER NOT NULL,
     options TEXT NOT NULL,
     moves TEXT NOT NULL,
     state TEXT NOT NULL
   );
   CREATE INDEX games_in_progress ON games (game) WHERE ended = 0 AND set_aside = 0;
   CREATE INDEX games_by_deal ON games (game, deal);
   CREATE INDEX games_by_day ON games (game, daily) WHERE daily IS NOT NULL;

   CREATE TABLE results (
     game TEXT NOT NULL,
     ended_at INTEGER NOT NULL,
     number INTEGER NOT NULL UNIQUE,
     outcome TEXT NOT NULL,
     level TEXT,
     variant TEXT NOT NULL,
     assisted INTEGER NOT NULL,
     score NUMERIC NOT NULL,
     tallies TEXT NOT NULL,
     PRIMARY KEY (game, ended_at, number)
   ) WITHOUT ROWID;
   CREATE INDEX results_by_kind ON results (game, outcome, level, variant, assisted, score);

   CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;`,

  `ALTER TABLE games ADD COLUMN undone TEXT NOT NULL DEFAULT '[]';`,
];

export function formatOf(db: Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** Brings a record to the latest format, wholly or not at all. */
export function migrate(db: Database, migrations: Migrations): void {
  const due = migrations.slice(formatOf(db));
  if (due.length === 0) return;
  db.transaction(() => {
    for (const migration of due) db.exec(migration);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  })();
}

/** An empty record, in memory. */
export function blankRecord(migrations: Migrations): Database {
  const db = new Sqlite(':memory:');
  migrate(db, migrations);
  return db;
}

function partsOf(db: Database): string[] {
  const sql = `SELECT tables.name || '.' || columns.name
               FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table'
               UNION ALL SELECT name FROM sqlite_schema WHERE type = 'index'`;
  return db.prepare<[], string>(sql).pluck().all();
}

/** Throws unless the record has every table, column and index of the format it claims. */
export function checkTables(db: Database, migrations: Migrations): void {
  const model = blankRecord(migrations.slice(0, formatOf(db)));
  const expected = partsOf(model);
  model.close();
  const found = new Set(partsOf(db));
  if (!expected.every((part) => found.has(part))) throw new Fault({ code: 'damaged' });
}
