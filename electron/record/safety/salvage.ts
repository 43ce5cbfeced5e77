// Copies what SQLite can still read of a file whose pages are damaged. Nothing is verified here.
import Sqlite, { type Database } from 'better-sqlite3';
import { withDatabase } from './checks.ts';
import type { Migrations } from '../store/migrations.ts';
import { APPLICATION_ID, blankRecord, formatOf, hasTables } from '../store/schema.ts';
import { columnsOf, rowWriter, statement, tablesOf, type Row } from '../store/statements.ts';

/** Each of these lists every game, and is read by itself, in its own order. */
const WITNESSES = [
  { select: 'number FROM games NOT INDEXED', order: ['number'] },
  { select: 'number, id FROM games', order: ['id'] },
  { select: 'number, game, deal FROM games', order: ['game', 'deal'] },
];

const RESULT_KEYS = 'number, game, ended_at';
const RESULT_WITNESSES = [
  { select: `${RESULT_KEYS} FROM results`, order: ['game', 'ended_at', 'number'] },
  { select: `${RESULT_KEYS} FROM results`, order: ['number'] },
  {
    select: `${RESULT_KEYS}, outcome, level, variant, assisted, score FROM results`,
    order: ['game', 'outcome', 'level', 'variant'],
  },
];

export interface Salvage {
  /** In memory, in the format of the file. */
  copy: Database;
  /** What the indexes say of each game, by its number. */
  traces: Map<unknown, Row>;
  /** Whether some list of all the games could be read to its end. */
  knowsAll: boolean;
  /** The other tables that may have lost rows. */
  torn: string[];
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

/** Reads from both ends, each as far as the first bad page. */
function scan(db: Database, select: string, order: string[]) {
  const rows: Row[] = [];
  const readsThrough = (direction: string) => {
    const sql = `SELECT ${select} ORDER BY ${order.map((key) => `${key} ${direction}`).join()}`;
    for (const row of db.prepare<[], Row>(sql).iterate()) rows.push(row);
    return true;
  };
  const isWhole = ['ASC', 'DESC'].some((direction) => unlessDamaged(() => readsThrough(direction)));
  return { rows, isWhole };
}

function byNumber(rows: readonly Row[]): Map<unknown, Row> {
  const groups = Map.groupBy(rows, ({ number }) => number);
  return new Map([...groups].map(([number, group]) => [number, Object.assign({}, ...group)]));
}

/** The migrations that made the file: by its header, or failing that by its tables. */
function migrationsOf(db: Database, migrations: Migrations): Migrations {
  const hasFlag = db.pragma('application_id', { simple: true }) === APPLICATION_ID;
  const marked = hasFlag && formatOf(db) <= migrations.length ? formatOf(db) : 0;
  const formats = [marked, ...migrations.map((_, place) => migrations.length - place)];
  const found = formats.find((format) => format > 0 && hasTables(db, migrations, format));
  return migrations.slice(0, found ?? (marked > 0 ? marked : migrations.length));
}

/** A long row goes on over several pages. The columns before a bad one can still be read. */
function readGameRow(db: Database, columns: readonly string[], number: unknown): Row | undefined {
  const read = (select: string) =>
    unlessDamaged(() =>
      statement<Row>(db, `SELECT ${select} FROM games WHERE number = ?`).get(number),
    );
  const whole = read(columns.join());
  if (whole || !read('id')) return whole;
  return Object.assign({}, ...columns.map((column) => read(column) ?? { [column]: '' }));
}

function copyGames(db: Database, copy: Database): Pick<Salvage, 'traces' | 'knowsAll'> {
  const lists = WITNESSES.map(({ select, order }) => scan(db, select, order));
  const dailies = scan(db, 'number, daily FROM games WHERE daily IS NOT NULL', ['game', 'daily']);
  const traces = byNumber([...lists, dailies].flatMap(({ rows }) => rows));
  const wholeLists = lists.filter(({ isWhole }) => isWhole).map(({ rows }) => byNumber(rows));
  const [columns, write] = [columnsOf(copy, 'games'), rowWriter(copy, 'games')];
  for (const number of traces.keys()) {
    const row = readGameRow(db, columns, number);
    // A row number that two complete lists lack comes from a damaged index.
    if (wholeLists.filter((list) => !list.has(number)).length > 1) traces.delete(number);
    else if (row) unlessDamaged(() => write(row));
  }
  return { traces, knowsAll: wholeLists.length > 0 };
}

function copyResults(db: Database, copy: Database): void {
  const listed = RESULT_WITNESSES.flatMap(({ select, order }) => scan(db, select, order).rows);
  const write = rowWriter(copy, 'results');
  const sql =
    'SELECT * FROM results WHERE game = @game AND ended_at = @ended_at AND number = @number';
  for (const clues of byNumber(listed).values()) {
    const row = unlessDamaged(() => statement<Row>(db, sql).get(clues));
    unlessDamaged(() => write(row ?? { ...clues, tallies: 'null', guests: 0 }));
  }
}

/** Returns whether the table is sound, and came over whole. */
function copyTable(db: Database, copy: Database, table: string): boolean {
  const { rows, isWhole } = scan(db, `* FROM ${table}`, columnsOf(copy, table).slice(0, 1));
  const write = rowWriter(copy, table);
  const written = rows.filter((row) => unlessDamaged(() => write(row)) !== undefined);
  const verdict = unlessDamaged(() => db.pragma(`integrity_check(${table})`, { simple: true }));
  return isWhole && written.length === rows.length && verdict === 'ok';
}

export function salvage(bytes: Buffer, migrations: Migrations): Salvage {
  return withDatabase(new Sqlite(bytes), (db) => {
    // This has SQLite forgive a file that is shorter than its header says, and a bad schema row.
    unlessDamaged(() => db.unsafeMode().pragma('writable_schema = ON'));
    const copy = blankRecord(unlessDamaged(() => migrationsOf(db, migrations)) ?? migrations);
    return copy.transaction(() => {
      const games = copyGames(db, copy);
      copyResults(db, copy);
      const others = tablesOf(copy).filter((table) => table !== 'games' && table !== 'results');
      return { copy, ...games, torn: others.filter((table) => !copyTable(db, copy, table)) };
    })();
  });
}
