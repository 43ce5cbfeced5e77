import fs from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import type { Losses } from '../../shared/record.ts';
import { dropStrayAnalyses } from './analyses.ts';
import { connect, withDatabase } from './checks.ts';
import { withScratchCopy } from './copies.ts';
import { Fault } from './faults.ts';
import { APPLICATION_ID, blankRecord, formatOf, hasTables, migrate } from './schema.ts';
import type { Migrations } from './migrations.ts';
import { rowWriter, statement, type Row } from './statements.ts';

/** How the id begins of a game whose own id was lost. */
export const NAMELESS = 'nameless-';

/** The part of the header that is alike in all records: up to where the format is written. */
const COMMON_HEADER_BYTES = 60;
const PAGE_COUNT_BYTES = [28, 32] as const;

/** Every table and index that tells of games, each read by itself, in its own order. */
const WITNESSES = [
  { select: 'number FROM games NOT INDEXED', order: ['number'], listsAll: true },
  { select: 'number, id FROM games', order: ['id'], listsAll: true },
  { select: 'number, deal FROM games', order: ['game', 'deal'], listsAll: true },
  { select: 'number, daily FROM games WHERE daily IS NOT NULL', order: ['game', 'daily'] },
  { select: 'number, game, ended_at FROM results', order: ['game', 'ended_at', 'number'] },
  { select: 'number, game, ended_at FROM results', order: ['number'] },
  {
    select: 'number, game, ended_at, outcome, level, variant, assisted, score FROM results',
    order: ['game', 'outcome', 'level', 'variant'],
  },
];

export interface Salvage {
  /** What could be read: in memory, in the latest format. */
  copy: Database;
  /** The ids of the games that did not come through whole. */
  harmed: string[];
  /** Whether some list of all the games could be read to its end. */
  knowsAll: boolean;
}

/** Undefined if the task met damage, such as a bad page or a row that breaks a constraint. */
function unlessDamaged<T>(task: () => T): T | undefined {
  try {
    return task();
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) return undefined;
    throw error;
  }
}

/** Reads from both ends, each as far as the first bad page. Returns whether there was none. */
function scan(db: Database, select: string, order: string[], take: (row: Row) => void): boolean {
  const readsThrough = (direction: string) => {
    const sql = `SELECT ${select} ORDER BY ${order.map((key) => `${key} ${direction}`).join()}`;
    for (const row of db.prepare<[], Row>(sql).iterate()) take(row);
    return true;
  };
  return ['ASC', 'DESC'].some((direction) => unlessDamaged(() => readsThrough(direction)));
}

/** With a sound header that gives no length, SQLite opens a file that is defaced or cut off. */
function mendHeader(file: string): void {
  const model = withDatabase(blankRecord(['CREATE TABLE model (a)']), (db) => db.serialize());
  const header = model.subarray(0, COMMON_HEADER_BYTES).fill(0, ...PAGE_COUNT_BYTES);
  fs.writeFileSync(file, header, { flag: 'r+' });
}

/** The migrations that made the file: by its header, or failing that by its tables. */
function migrationsOf(db: Database, migrations: Migrations): Migrations {
  const isMarked = db.pragma('application_id', { simple: true }) === APPLICATION_ID;
  if (isMarked && formatOf(db) > migrations.length) throw new Fault({ code: 'newer-file' });
  if (isMarked && formatOf(db) > 0) return migrations.slice(0, formatOf(db));
  const last = migrations.findLastIndex((_, place) =>
    hasTables(db, migrations.slice(0, place + 1)),
  );
  return migrations.slice(0, Math.max(0, last) + 1);
}

/** Holds the place of a game of which only the result is left, so that it still counts. */
function stubFor(clues: Row, result: Row): Row {
  return {
    id: `${NAMELESS}${String(result.game)}-${String(result.ended_at)}`,
    deal: 0,
    ...clues,
    level: result.level,
    marks: '',
    started_at: result.ended_at,
    ended: 1,
    set_aside: 1,
    rules_version: 0,
    options: 'null',
    moves: '[]',
    state: 'null',
  };
}

function copyGames(db: Database, copy: Database): Omit<Salvage, 'copy'> {
  const known = new Map<number, Row>();
  const note = (row: Row) =>
    known.set(Number(row.number), { ...known.get(Number(row.number)), ...row });
  const readThrough = WITNESSES.filter(({ select, order }) => scan(db, select, order, note));

  const find = (sql: string, ...keys: unknown[]) =>
    unlessDamaged(() => statement<Row>(db, `SELECT * FROM ${sql}`).get(...keys));
  const writeGame = rowWriter(copy, 'games');
  const writeResult = rowWriter(copy, 'results');
  const harmed: string[] = [];

  for (const [number, clues] of known) {
    const key = [clues.game ?? null, clues.ended_at ?? null, number];
    const result =
      find('results WHERE game = ? AND ended_at = ? AND number = ?', ...key) ??
      (clues.outcome ? { ...clues, tallies: '{}' } : null);
    const found = find('games WHERE number = ?', number);
    const game = found && unlessDamaged(() => writeGame(found)) ? found : null;
    const stub = !game && result ? stubFor(clues, result) : null;
    const hasRow = game ?? (stub && unlessDamaged(() => writeGame(stub)));
    if (result && hasRow) unlessDamaged(() => writeResult(result));
    if (!game || (game.ended && !result)) harmed.push(String((game ?? stub ?? clues).id));
  }
  return { harmed, knowsAll: readThrough.some(({ listsAll }) => listsAll) };
}

function copyKeyedTables(db: Database, copy: Database): void {
  const sql = `SELECT tables.name, columns.name AS key
               FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.name NOT IN ('games', 'results') AND pk = 1`;
  for (const { name, key } of copy.prepare<[], { name: string; key: string }>(sql).all()) {
    scan(db, `* FROM ${name}`, [key], rowWriter(copy, name));
  }
}

/** Keeps every row of a damaged record that can still be read. The file is left untouched. */
export function salvage(file: string, migrations: Migrations): Salvage {
  return withScratchCopy(file, (scratch) => {
    mendHeader(scratch);
    return withDatabase(connect(scratch), (db) => {
      // This has SQLite forgive a file that is shorter than its log says, and a bad schema row.
      unlessDamaged(() => db.unsafeMode().pragma('writable_schema = ON'));
      const copy = blankRecord(unlessDamaged(() => migrationsOf(db, migrations)) ?? migrations);
      const games = copy.transaction(() => copyGames(db, copy))();
      copyKeyedTables(db, copy);
      migrate(copy, migrations);
      dropStrayAnalyses(copy);
      return { copy, ...games };
    });
  });
}

/** What is still missing from the copy, which a backup may have added to by now. */
export function lossesOf({ copy, harmed, knowsAll }: Salvage): Losses {
  const sql = `SELECT CASE WHEN ended AND outcome IS NULL THEN 'lacking'
                           WHEN state = 'null' THEN 'result-only' ELSE 'whole' END
               FROM games LEFT JOIN results USING (number) WHERE id = ?`;
  const fates = harmed.map(
    // A nameless stub is gone only when its game has come back.
    (id) => statement(copy, sql).pluck().get(id) ?? (id.startsWith(NAMELESS) ? 'whole' : 'lacking'),
  );
  const count = (fate: string) => fates.filter((one) => one === fate).length;
  return { lacks: knowsAll ? count('lacking') : null, resultsOnly: count('result-only') };
}
