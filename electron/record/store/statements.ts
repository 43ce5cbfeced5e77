import type { Database, Statement } from 'better-sqlite3';

const prepared = new WeakMap<Database, Map<string, Statement>>();

/** Prepares each statement once: they hold memory that the garbage collector cannot see. */
export function statement<Found = unknown>(db: Database, sql: string): Statement<unknown[], Found> {
  const statements = prepared.get(db) ?? new Map<string, Statement>();
  const found = statements.get(sql) ?? db.prepare(sql);
  prepared.set(db, statements.set(sql, found));
  return found as Statement<unknown[], Found>;
}

export type Row = Record<string, unknown>;

export function tablesOf(db: Database): string[] {
  const sql = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`;
  return statement<string>(db, sql).pluck().all();
}

export function columnsOf(db: Database, table: string): string[] {
  return statement<string>(db, 'SELECT name FROM pragma_table_info(?)').pluck().all(table);
}

/** Writes whole rows into a table just as they are, in place of any that they clash with. */
export function rowWriter(db: Database, table: string): (row: Row) => number {
  const columns = columnsOf(db, table);
  const insert = statement(db, `REPLACE INTO ${table} VALUES (${columns.map(() => '?').join()})`);
  return (row) => Number(insert.run(columns.map((column) => row[column] ?? null)).lastInsertRowid);
}

/** What a column of JSON holds, or null if it is unreadable. */
export function parseColumn(json: unknown): unknown {
  try {
    return JSON.parse(String(json));
  } catch {
    return null;
  }
}
