// Puts a copy of the record right from what is sound in it, and says what became of each game.
import { isDeepStrictEqual } from 'node:util';
import type { Database } from 'better-sqlite3';
import type { GameFate } from '../../../shared/record.ts';
import { rulesOf } from '../../games/index.ts';
import { makesSense, passagesOf } from '../../games/past.ts';
import { dropStrayAnalyses } from '../store/analyses.ts';
import { checkedTables, failedChecksums, isIntact, writeRow } from '../store/checksums.ts';
import { copyOfResult, parseGame, resultIn } from '../store/games.ts';
import { parseColumn, rowWriter, statement, type Row } from '../store/statements.ts';

/** A game that was damaged. */
export interface Harm {
  /** What its row or the indexes said, which may be wrong. */
  was: Row;
  fate: GameFate;
}

const rowAt = (db: Database, table: string, number: unknown) =>
  statement<Row>(db, `SELECT * FROM ${table} WHERE number = ?`).get(number);

/** Returns whether any row failed its checksum. */
function dropDamagedRows(db: Database, table: string): boolean {
  const rows = statement<Row>(db, `SELECT * FROM ${table}`).all();
  const intact = rows.filter(isIntact);
  if (intact.length === rows.length) return false;
  // A damaged key may not find its own row.
  db.exec(`DELETE FROM ${table}`);
  intact.forEach(rowWriter(db, table));
  return true;
}

/** The position that a row's moves lead to, as JSON. Null if they make no game. */
function replayed(row: Row): string | null {
  const stored = parseGame({ ...row, state: 'null' });
  if (!stored) return null;
  const rules = rulesOf(stored.game);
  const last = passagesOf(rules, stored)?.at(-1);
  return last && makesSense(rules, last.state, Boolean(row.ended))
    ? JSON.stringify(last.state)
    : null;
}

/** Null if too little of the row is sound. */
function mended(row: Row): { row: Row; fate: GameFate } | null {
  const failed = failedChecksums(row);
  if (failed.includes('checksum')) return null;
  const state = replayed(row);
  if (failed.includes('state_checksum')) {
    // The checksum, where there is one, proves that the moves lead to the position that was lost.
    const isProven = !failedChecksums({ ...row, state }).includes('state_checksum');
    const isLikely = row.state_checksum === null || state === row.state;
    const isMended =
      state !== null && (isProven || (isLikely && !failed.includes('moves_checksum')));
    return isMended ? { row: { ...row, state, set_aside: 0 }, fate: 'mended' } : null;
  }
  // Moves that lead to a sound position are sound, whatever their checksum says.
  if (state && isDeepStrictEqual(parseColumn(state), parseColumn(row.state))) {
    return { row: { ...row, undone: '[]' }, fate: 'mended' };
  }
  return { row: { ...row, moves: '[]', undone: '[]' }, fate: 'position-only' };
}

/** Holds the place of a game of which only the result is left, so that it still counts. */
function rowForResult(was: Row, result: Row): Row {
  const { id, deal, daily } = was;
  return {
    number: was.number,
    id: typeof id === 'string' ? id : `nameless-${String(result.game)}-${String(result.sequence)}`,
    game: result.game,
    deal: Number.isSafeInteger(deal) ? deal : 0,
    daily: typeof daily === 'string' ? daily : null,
    level: result.level,
    marks: '',
    started_at: result.ended_at,
    ended: 1,
    set_aside: 1,
    rules_version: 0,
    options: 'null',
    seats: '[]',
    result: copyOfResult(result),
    undone: '[]',
    moves: '[]',
    state: 'null',
  };
}

function mendRows(db: Database, traces: Map<unknown, Row>): Harm[] {
  const rows = Iterator.from(statement<Row>(db, 'SELECT * FROM games').iterate());
  const damaged = rows.filter((row) => !isIntact(row)).toArray();
  return damaged.map((row) => {
    const mend = mended(row);
    if (mend) {
      writeRow(db, 'games', mend.row);
      return { was: row, fate: mend.fate };
    }
    statement(db, 'DELETE FROM games WHERE number = ?').run(row.number);
    const isTrusted = !failedChecksums(row).includes('checksum');
    if (isTrusted) return { was: row, fate: 'lost' };
    return { was: { ...row, result: null, ...traces.get(row.number) }, fate: 'lost' };
  });
}

/** The games that have left only an entry in an index, or a result. */
function rowsGone(db: Database, traces: Map<unknown, Row>, known: readonly Harm[]): Harm[] {
  const sql = 'SELECT number, game FROM results WHERE number NOT IN (SELECT number FROM games)';
  const orphans = statement<Row>(db, sql).all();
  const clues = new Map([...orphans.map((row) => [row.number, row] as const), ...traces]);
  for (const { was } of known) clues.delete(was.number);
  const isThere = statement(db, 'SELECT 1 FROM games WHERE number = ? OR id = ?');
  const gone = [...clues.values()].filter(({ number, id }) => !isThere.get(number, id ?? null));
  return gone.map((was) => ({ was, fate: 'lost' }));
}

function keepResult(db: Database, harm: Harm): Harm {
  const { was } = harm;
  const result = harm.fate === 'lost' && (resultIn(was) ?? rowAt(db, 'results', was.number));
  if (!result) return harm;
  const row = rowForResult(was, result);
  const twin = 'SELECT 1 FROM games WHERE id = ? OR result = ?';
  if (!statement(db, twin).get(row.id, row.result)) writeRow(db, 'games', row);
  return { was: { ...was, game: row.game, result: row.result }, fate: 'result-only' };
}

/** Rewrites each result from the copy in its game. Returns the games whose result was wrong. */
function mendResults(db: Database): Row[] {
  db.exec('DELETE FROM results WHERE number NOT IN (SELECT number FROM games WHERE ended)');
  const sql = 'SELECT number, id, game, deal, result FROM games WHERE ended';
  const wrong = statement<Row>(db, sql)
    .all()
    .filter(({ number, result }) => copyOfResult(rowAt(db, 'results', number) ?? {}) !== result);
  for (const row of wrong) writeRow(db, 'results', { ...resultIn(row), number: row.number });
  return wrong;
}

/** `traces` is what the indexes of a damaged file said. `torn` lists the tables that lose rows. */
export function mend(db: Database, traces: Map<unknown, Row>): { harms: Harm[]; torn: string[] } {
  const mendAll = db.transaction(() => {
    const torn = checkedTables(db).filter(
      (table) => table !== 'games' && dropDamagedRows(db, table),
    );
    const damaged = mendRows(db, traces);
    const found = [...damaged, ...rowsGone(db, traces, damaged)];
    const harms = found.map((harm) => keepResult(db, harm));
    const harmed = new Set(harms.map(({ was }) => was.number));
    for (const was of mendResults(db)) {
      if (!harmed.has(was.number)) harms.push({ was, fate: 'mended' });
    }
    dropStrayAnalyses(db);
    return { harms, torn };
  });
  return mendAll();
}
