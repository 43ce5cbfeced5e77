import type { Database } from 'better-sqlite3';
import { toFormat5 } from './format-5.ts';
import { toFormat6 } from './format-6.ts';
import { toFormat7 } from './format-7.ts';
import { toFormat8 } from './format-8.ts';

/** The SQL or the function at index n takes a record from format n to format n + 1. */
export type Migrations = readonly (string | ((db: Database) => void))[];

/**
 * Add to the end. A migration that has been released never changes. One that changes a row must
 * write it with `writeRow`, or the row would fail its checksum.
 */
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

  // Format 2 had the person in seat 0, one edition of Malatro, and English in results and states.
  `ALTER TABLE games ADD COLUMN seats TEXT NOT NULL DEFAULT '[]';
   UPDATE games SET seats = replace(
     CASE iif(game = 'mickey-mantle' AND json_valid(options), options ->> 'computers', game)
       WHEN 2 THEN '[{"kind":"person"},C,C]'
       WHEN 3 THEN '[{"kind":"person"},C,C,C]'
       WHEN 4 THEN '[C,C,C,C]'
       WHEN 'mille-bornes' THEN '[{"kind":"person"},C]'
       ELSE '[{"kind":"person"}]' END,
     'C', json_object('kind', 'computer', 'level', level));

   UPDATE results SET variant = replace(lower(variant), ' ', '-');

   UPDATE games SET state = json_insert(state, '$.edition', 1)
     WHERE game = 'malatro' AND json_valid(state);
   UPDATE games SET state = json_set(state, '$.payout.lines', json((
     SELECT json_group_array(json(CASE
         WHEN label = 'Unused plays' THEN json_object('source', 'plays', 'amount', amount)
         WHEN label IN ('Small blind', 'Big blind', 'Interest')
           THEN json_object('source', lower(replace(label, ' blind', '')), 'amount', amount)
         WHEN label LIKE 'The %'
           THEN json_object('source', 'boss', 'id', lower(substr(label, 5)), 'amount', amount)
         ELSE json_object('source', 'joker', 'id', replace(lower(label), ' ', '-'), 'amount', amount)
       END))
     FROM (SELECT json_extract(state, fullkey || '.label') AS label,
                  json_extract(state, fullkey || '.amount') AS amount
           FROM json_each(state, '$.payout.lines')))))
     WHERE iif(game = 'malatro' AND json_valid(state), json_type(state, '$.payout.lines'), NULL) = 'array';`,

  // Format 3 seated one person against computers of one level, so an outcome says who was ahead.
  `ALTER TABLE results ADD COLUMN guests INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE results ADD COLUMN meetings TEXT;
   UPDATE results SET meetings = json_array(json_array(level, iif(outcome = 'won', 'ahead', 'behind')))
     WHERE typeof(level) = 'text' AND outcome IN ('won', 'lost');

   CREATE TABLE guests (id TEXT PRIMARY KEY, name TEXT NOT NULL, named_at INTEGER NOT NULL) WITHOUT ROWID;

   CREATE TABLE analyses (
     number INTEGER PRIMARY KEY,
     version INTEGER NOT NULL,
     accuracy REAL,
     faults TEXT NOT NULL,
     packed BLOB NOT NULL
   );
   CREATE INDEX analyses_in_brief ON analyses (number, version, accuracy, faults);

   CREATE TABLE attempts (
     id TEXT PRIMARY KEY,
     game TEXT NOT NULL,
     puzzle TEXT NOT NULL,
     at INTEGER NOT NULL,
     day TEXT NOT NULL,
     solved INTEGER NOT NULL,
     difficulty REAL,
     daily INTEGER NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX attempts_by_time ON attempts (at);`,

  toFormat5,
  toFormat6,
  toFormat7,
  toFormat8,
];
