import fs from 'node:fs';
import path from 'node:path';
import { copyDatabase } from '../../../../electron/record/store/files.ts';
import { wasPlayed } from '../../../../shared/record.ts';
import { recordOf, sql } from '../../support/record.ts';
import { expect } from '../../support/test.ts';

/** One statement, since each costs a process. */
const EVERYTHING = `SELECT
  (SELECT group_concat(integrity_check) FROM pragma_integrity_check) AS integrity,
  (SELECT count(*) FROM results) AS results,
  (SELECT json_group_array(json_object('id', id, 'game', games.game, 'deal', deal,
     'options', options, 'seats', seats, 'moves', moves, 'ended', ended, 'outcome', outcome)
     ORDER BY number) FROM games LEFT JOIN results USING (number)) AS games,
  (SELECT json_group_array(json_object('id', id, 'game', game, 'solved', solved) ORDER BY at)
     FROM attempts) AS attempts`;

export const NOTHING_STORED = { games: [], attempts: [] };

/** Reads a copy, so that the app itself has to recover the files as the kill left them. */
export function readStored(app) {
  const copy = path.join(app.folder, 'copy.db');
  copyDatabase(recordOf(app), copy);
  const [{ games, attempts, ...rest }] = sql(copy, EVERYTHING);
  fs.rmSync(copy);
  return { ...rest, games: JSON.parse(games), attempts: JSON.parse(attempts) };
}

/** Each number is dealt once, so two rows with one number would be one game twice. */
export function expectWhole({ integrity, results, games }) {
  expect(integrity).toBe('ok');
  expect(new Set(games.map(({ deal }) => deal)).size).toBe(games.length);
  expect(games.filter(({ ended, outcome }) => Boolean(ended) !== Boolean(outcome))).toEqual([]);
  expect(games.filter(({ ended }) => ended).length).toBe(results);
  expect(games.filter(({ outcome }) => outcome === 'abandoned')).toEqual([]);
}

export function expectNothingUndone(before, after) {
  const byId = new Map(after.games.map((row) => [row.id, row]));
  const finished = before.games.filter(({ ended }) => ended);
  expect(finished.map(({ id }) => byId.get(id))).toEqual(finished);
  // One assertion for all the rows: Playwright slows down with every one that it records.
  const keepsItsMoves = ({ id, moves }) => byId.get(id)?.moves.startsWith(moves.slice(0, -1));
  expect(before.games.filter((row) => !keepsItsMoves(row))).toEqual([]);
  // A verdict that the kill held up may yet turn a miss into a solution.
  const stands = ({ id, solved }, place) =>
    after.attempts[place]?.id === id && after.attempts[place].solved >= solved;
  expect(before.attempts.filter((attempt, place) => !stands(attempt, place))).toEqual([]);
}

/** Launches, and sees that the app has no complaint and counts what is stored. */
export async function expectRecovery(app, { games }) {
  await app.launch();
  const { notices, trouble } = await app.request('hello');
  const table = await app.table();
  expect({ notices, trouble }).toEqual({ notices: [], trouble: null });
  if (table?.passing) expect(table.seat, 'the curtain is down').toBeNull();
  const standings = (await app.request('tiles')).flatMap((tile) => tile.standings);
  const played = standings.reduce((sum, standing) => sum + standing.played, 0);
  // Computers may have finished the resumed game already.
  expect([0, 1]).toContain(played - games.filter(({ outcome }) => wasPlayed(outcome)).length);
}
