import Sqlite, { type Database } from 'better-sqlite3';
import type { Migrations } from './migrations.ts';

/** "Prlr", in the file's header. */
export const APPLICATION_ID = 0x50726c72;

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

/** Whether the record has every table, column and index that these migrations make. */
export function hasTables(db: Database, migrations: Migrations): boolean {
  const model = blankRecord(migrations);
  const expected = partsOf(model);
  model.close();
  const found = new Set(partsOf(db));
  return expected.every((part) => found.has(part));
}
