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
    for (const migration of due) {
      if (typeof migration === 'string') db.exec(migration);
      else migration(db);
    }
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

function partsIn(migrations: Migrations): string[] {
  const model = blankRecord(migrations);
  const parts = partsOf(model);
  model.close();
  return parts;
}

/** Whether the record has every table, column and index of this format, and none of a later one. */
export function hasTables(db: Database, migrations: Migrations, format: number): boolean {
  const found = new Set(partsOf(db));
  const expected = new Set(partsIn(migrations.slice(0, format)));
  const later = format < migrations.length ? partsIn(migrations) : [];
  return (
    expected.isSubsetOf(found) && later.every((part) => expected.has(part) || !found.has(part))
  );
}
