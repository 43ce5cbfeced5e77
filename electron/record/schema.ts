import Sqlite, { type Database } from 'better-sqlite3';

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

  // Format 1 kept the high score as one number. It is shared out among the latest matches, so that
  // two records with a common past agree on it. What is left over came from cleared matches.
  `ALTER TABLE games ADD COLUMN undone TEXT NOT NULL DEFAULT '[]';
   CREATE TABLE credits (id TEXT PRIMARY KEY, game TEXT NOT NULL, hands TEXT NOT NULL) WITHOUT ROWID;

   CREATE TABLE shares AS
   WITH earned AS (
     SELECT id, number, coalesce(ended_at, started_at) AS time,
            iif(ended, score, (SELECT sum(value ->> '$.points[0]')
                               FROM json_each(iif(json_valid(state), state, '{}'), '$.finished'))
            ) AS points
     FROM games LEFT JOIN results USING (number)
     WHERE games.game = 'mille-bornes' AND marks NOT LIKE '%demo%')
   SELECT id, time, points,
          max(0, min(points, points - sum(points) OVER (ORDER BY number DESC) + coalesce(
            (SELECT CAST(value AS INTEGER) FROM settings WHERE key = 'highScore.mille-bornes'), 0
          ))) AS share
   FROM earned WHERE points > 0;

   INSERT INTO credits SELECT id, 'mille-bornes', json_array(json_array(time, share))
   FROM shares WHERE share > 0;
   INSERT INTO credits SELECT 'carried-' || rest, 'mille-bornes', json_array(json_array(1, rest))
   FROM (SELECT CAST(value AS INTEGER) - (SELECT coalesce(sum(share), 0) FROM shares) AS rest
         FROM settings WHERE key = 'highScore.mille-bornes') WHERE rest > 0;
   REPLACE INTO settings
   SELECT 'scoreReset.mille-bornes', coalesce(min(time) FILTER (WHERE share > 0) - 1, max(time))
   FROM shares HAVING sum(share) < sum(points);
   DELETE FROM settings WHERE key = 'highScore.mille-bornes';
   DROP TABLE shares;`,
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

/** Whether the record has every table, column and index that these migrations make. */
export function hasTables(db: Database, migrations: Migrations): boolean {
  const model = blankRecord(migrations);
  const expected = partsOf(model);
  model.close();
  const found = new Set(partsOf(db));
  return expected.every((part) => found.has(part));
}
