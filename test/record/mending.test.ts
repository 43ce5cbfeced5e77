// Damage inside the long rows of real games, which SQLite's own check does not see.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { careerIn } from '../../electron/progress/career.ts';
import { backupsIn, fileIn, newFolder, open, openAndSweep, overwrite } from './helpers.ts';
import { playAndQuit, playedIn, resultsIn, sql, wins } from './helpers.ts';

const FORMAT_4 = path.join(import.meta.dirname, '..', 'fixtures', 'release-3', 'record.db');
const WON_RUN = `game = 'malatro' AND deal = 105`;
const RUN_IN_PROGRESS = `game = 'malatro' AND marks = 'seen endless'`;

/** As a clean quit leaves it. */
async function realRecord({ hasBackup }) {
  const folder = newFolder();
  fs.copyFileSync(FORMAT_4, fileIn(folder));
  const { record, file } = open(folder);
  const gameWhere = (where) => record.find(sql(file, `SELECT id FROM games WHERE ${where}`));
  const [won, inProgress] = [WON_RUN, RUN_IN_PROGRESS].map(gameWhere);
  const career = careerIn(record, 'malatro');
  await record.close();
  // Free pages would hold second copies of the rows.
  sql(file, 'VACUUM');
  if (!hasBackup) fs.rmSync(record.backupsFolder, { recursive: true });
  return { folder, file, won, inProgress, career };
}

/** Zeroes 20 bytes near the end of one column of one game, where they lie in the file. */
function spoil(file, column, where) {
  const text = sql(file, `SELECT ${column} FROM games WHERE ${where}`);
  const bytes = fs.readFileSync(file);
  const isOnce = (part) => bytes.includes(part) && bytes.indexOf(part) === bytes.lastIndexOf(part);
  const parts = text.match(/.{200}/g).map((part) => Buffer.from(part));
  overwrite(file, bytes.indexOf(parts.findLast(isOnce)), 20, 0);
  expect(sql(file, 'PRAGMA integrity_check')).toBe('ok');
}

test('a Run in progress whose position is ruined is mended from its moves as it is read', async () => {
  const { folder, file, inProgress } = await realRecord({ hasBackup: false });
  sql(file, `UPDATE games SET state = substr(state, 1, 500) WHERE ${RUN_IN_PROGRESS}`);
  const { record, heard } = open(folder);
  expect(record.find(inProgress.id)).toEqual(inProgress);
  expect(heard.notices).toMatchObject([{ games: [{ game: 'malatro', deal: 1, fate: 'mended' }] }]);
});

test.each([
  ['position', 'mended', ['state'], false],
  ['moves', 'restored', ['moves'], true],
  ['position and moves', 'restored', ['state', 'moves'], true],
])('a won Run with bad %s is %s by the sweep', async (_, fate, columns, hasBackup) => {
  const { folder, file, won, career } = await realRecord({ hasBackup });
  for (const column of columns) spoil(file, column, WON_RUN);
  const { record, heard } = await openAndSweep(folder);
  expect(heard.notices).toMatchObject([{ games: [{ game: 'malatro', deal: 105, fate }] }]);
  expect([record.find(won.id), careerIn(record, 'malatro')]).toEqual([won, career]);
});

test('a won Run of which only the result is left is named, and keeps its unlocks', async () => {
  const { folder, file, career } = await realRecord({ hasBackup: false });
  for (const column of ['state', 'moves']) spoil(file, column, WON_RUN);
  const { record, heard } = await openAndSweep(folder);
  expect(heard.notices).toMatchObject([{ games: [{ deal: 105, fate: 'result-only' }] }]);
  const unlocks = ({ decks }) => decks.map(({ lock, bestStake }) => [lock, bestStake]);
  expect(unlocks(careerIn(record, 'malatro'))).toEqual(unlocks(career));
});

test('the backup at a quit does not take unseen damage in', async () => {
  const { folder, file, won } = await realRecord({ hasBackup: true });
  for (const column of ['state', 'moves']) spoil(file, column, WON_RUN);
  await open(folder).record.close();
  const stateIn = (backup) => JSON.parse(sql(backup, `SELECT state FROM games WHERE ${WON_RUN}`));
  expect(stateIn(backupsIn(folder).at(-1))).toEqual(won.state);
});

test('the sweep reads a record of any size through', async () => {
  const { record: first, folder, file } = open();
  first.save(wins(12, { state: 'x'.repeat(1_000_000) }));
  await first.close();
  overwrite(file, fs.readFileSync(file).lastIndexOf('x'.repeat(100)), 20, 0);
  const { heard } = await openAndSweep(folder);
  expect(heard.notices).toMatchObject([{ code: 'damaged', games: [{ fate: 'restored' }] }]);
});

function lose(file, number) {
  for (const table of ['games', 'results'])
    sql(file, `DELETE FROM ${table} WHERE number = ${number}`);
}

describe('a backup with a game that the record lacks', () => {
  test('is not renewed by a record with as many results', async () => {
    const { folder, file } = await playAndQuit(3);
    lose(file, 1);
    const [backup] = backupsIn(folder);
    const before = fs.readFileSync(backup);
    await playAndQuit(1, folder);
    expect(fs.readFileSync(backup).equals(before)).toBe(true);
  });

  test('is not pruned until the sweep has brought that game back', async () => {
    const { folder, file } = await playAndQuit(1);
    await playAndQuit(1, folder);
    lose(file, 2);
    const [, only] = backupsIn(folder);
    for (let quit = 0; quit < 6; quit++) await playAndQuit(1, folder);
    expect(resultsIn(only)).toBe(2);

    const { record } = await openAndSweep(folder);
    expect(playedIn(record)).toBe(8);
    await record.close();
    expect(fs.existsSync(only)).toBe(false);
  });
});
