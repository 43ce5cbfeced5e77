// From format 6 to 7: what medals go by. A damaged row is left for the recovery to find.

import type { Database } from 'better-sqlite3';
import { ownSeatIn } from '../../../shared/seats.ts';
import { gistOf } from '../../games/coach/habits.ts';
import { rulesOf } from '../../games/index.ts';
import { makesSense, medalTalliesOf } from '../../games/past.ts';
import { isIntact, writeRow } from './checksums.ts';
import { copyOfResult, parseGame, resultIn } from './games.ts';
import { unpack } from './packing.ts';
import type { Row } from './statements.ts';

const TABLES = `
  ALTER TABLE analyses ADD COLUMN gist TEXT;
  DROP INDEX analyses_in_brief;
  CREATE INDEX analyses_in_brief ON analyses (number, version, accuracy, faults, gist);`;

/** One at a time, so that a large record is never all in memory. */
export function* soundRows(db: Database, table: string): Generator<Row> {
  const rowAt = db.prepare<[unknown], Row>(`SELECT * FROM ${table} WHERE number = ?`);
  for (const number of db.prepare(`SELECT number FROM ${table}`).pluck().all()) {
    const row = rowAt.get(number);
    if (row && isIntact(row)) yield row;
  }
}

function addMedalTallies(db: Database, row: Row): void {
  const { game, state, seats, ending } = parseGame(row) ?? {};
  if (!game || !seats || !ending || !makesSense(rulesOf(game), state, true)) return;
  const added = medalTalliesOf(rulesOf(game), state, ownSeatIn(seats));
  if (Object.keys(added).length === 0) return;

  const result = { ...resultIn(row), tallies: JSON.stringify({ ...ending.tallies, ...added }) };
  writeRow(db, 'games', { ...row, result: copyOfResult(result) });
  writeRow(db, 'results', { ...result, number: row.number });
}

export function toFormat7(db: Database): void {
  db.exec(TABLES);
  for (const row of soundRows(db, 'games')) addMedalTallies(db, row);
  for (const row of soundRows(db, 'analyses')) {
    const gist = gistOf(unpack(row.packed)?.judgements ?? []);
    writeRow(db, 'analyses', { ...row, gist: JSON.stringify(gist) });
  }
}
