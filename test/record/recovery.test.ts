import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  backedUp,
  backupsIn,
  copyAsKilled,
  fatesIn,
  fileIn,
  garble,
  newFolder,
  open,
  openAndSweep,
  overwrite,
  playAndQuit,
  playedIn,
  restore,
  resultsIn,
  sql,
  wins,
  zeroMiddlePage,
} from './helpers.ts';
import { ALL, ended, GAME, NOW, playing } from './samples.ts';

const STATE = { cards: 'x'.repeat(900) };
const losses = (count, from = 0) =>
  Array.from({ length: count }, (_, place) =>
    ended('lost', { score: 2, state: STATE, endedAt: NOW - 10_000 + from + place }),
  );

/** A killed record of 300 games and one in progress, whose newest backup has the first 100. */
async function aheadOfItsBackup() {
  const first = open();
  first.record.save(losses(100), { volume: 1, theme: 'dark' });
  await first.record.close();
  const { record, folder } = open(first.folder);
  const game = playing();
  record.save([...losses(200, 100), game], { volume: 2 });
  const killed = copyAsKilled(folder, { withBackups: true });
  return { folder: killed, file: fileIn(killed), game };
}

const INDEXES = [
  'games_by_day',
  'games_by_deal',
  'games_in_progress',
  'results_by_kind',
  'results_in_order',
  'sqlite_autoindex_games_1',
  'sqlite_autoindex_results_1',
];

describe('a damaged record of 300 games, with a backup of 100', () => {
  test.each([
    ...INDEXES.map((index) => [`the root of ${index}`, (file) => garble(file, index, 0)]),
    ['its header', (file) => overwrite(file, 0, 100, 0)],
  ])('loses nothing with %s zeroed', async (_, damage) => {
    const { folder, file, game } = await aheadOfItsBackup();
    damage(file);
    const { record, heard } = await openAndSweep(folder);
    expect(heard.notices).toMatchObject([{ code: 'damaged', has: 300, games: [], mayLack: false }]);
    expect(record.statistics(ALL, NOW).figures[0].value).toBe(600);
    expect([record.inProgress(GAME), record.setting('volume')]).toEqual([game, 2]);
    expect(sql(file, 'PRAGMA integrity_check')).toBe('ok');
  });

  test('loses only the moves that were on a zeroed page of games', async () => {
    const { folder, file, game } = await aheadOfItsBackup();
    const resultsOnly = zeroMiddlePage(file, 'games');
    const { record, heard } = await openAndSweep(folder);
    expect(heard.notices.map(fatesIn)).toEqual([{ 'result-only': resultsOnly }]);
    expect(record.history(ALL, NOW, 0).total).toBe(300);
    expect(record.inProgress(GAME)).toEqual(game);
  });

  test('keeps every result without the root of games, and says what it lacks', async () => {
    const { folder, file } = await aheadOfItsBackup();
    garble(file, 'games', 0);
    const { record, heard } = await openAndSweep(folder);
    expect(heard.notices.map(fatesIn)).toEqual([{ restored: 100, 'result-only': 200, lost: 1 }]);
    expect(playedIn(record)).toBe(300);
  });

  test('counts no game twice when its id is lost too', async () => {
    const { folder, file } = await aheadOfItsBackup();
    for (const name of ['games', 'sqlite_autoindex_games_1']) garble(file, name, 0);
    const { heard } = await openAndSweep(folder);
    expect(heard.notices).toMatchObject([{ has: 300 }]);
    expect(fatesIn(heard.notices[0])).toEqual({ restored: 100, 'result-only': 200, lost: 1 });
  });

  test('takes the results from their index without the root of results', async () => {
    const { folder, file } = await aheadOfItsBackup();
    garble(file, 'results', 0);
    const statistics = open(folder).record.statistics(ALL, NOW);
    expect(statistics).toMatchObject({ lost: 300, meanScore: 2 });
  });

  test('takes the settings from the backup without its own', async () => {
    const { folder, file } = await aheadOfItsBackup();
    garble(file, 'settings', 0);
    const { record } = open(folder);
    expect([record.setting('theme'), playedIn(record)]).toEqual(['dark', 300]);
  });

  test('keeps more than the backup when its end is cut off', async () => {
    const { folder, file } = await aheadOfItsBackup();
    fs.truncateSync(file, Math.floor(fs.statSync(file).size * 0.8));
    const { record, heard } = open(folder);
    expect(playedIn(record)).toBeGreaterThan(150);
    expect(heard.notices).toMatchObject([{ has: playedIn(record) }]);
    expect(heard.notices[0].mayLack || fatesIn(heard.notices[0]).lost > 0).toBe(true);
  });
});

test('a recovery keeps a game that Undo has made shorter than the backup has it', async () => {
  const game = playing();
  const first = open();
  first.record.save([game]);
  await first.record.close();
  const { record, folder } = open(first.folder);
  const undone = { ...game, moves: ['7C'], undone: ['8C'] };
  record.save([undone, ended('won')]);

  const killed = copyAsKilled(folder, { withBackups: true });
  garble(fileIn(killed), 'games_by_deal');
  expect(open(killed).record.inProgress(GAME)).toEqual(undone);
});

test('damage deep in 9,000 games is mended at the first backup, and told', async () => {
  const first = open();
  first.record.save(losses(9000));
  await first.record.close();
  expect(fs.statSync(first.file).size).toBeGreaterThan(8_000_000);
  zeroMiddlePage(first.file, 'games');

  await playAndQuit(10, first.folder);
  const { record, heard } = open(first.folder);
  expect(heard.notices).toMatchObject([{ code: 'damaged', has: 9010 }]);
  expect(Object.keys(fatesIn(heard.notices[0]))).toEqual(['restored']);
  expect(resultsIn(backupsIn(first.folder).at(-1))).toBe(9010);
  expect(resultsIn(await backedUp(record))).toBe(9010);
});

describe('a record that goes back in time', () => {
  test.each([
    ['deleted', (log) => fs.rmSync(log)],
    ['changed', (log) => overwrite(log, 60, 1)],
  ])('keeps its ended games when the log is %s after a kill', (_, spoil) => {
    const { record, folder } = open();
    for (const game of [...wins(3), playing()]) record.save([game]);
    const killed = copyAsKilled(folder);
    spoil(`${fileIn(killed)}-wal`);
    expect(playedIn(open(killed).record)).toBe(3);
  });

  test('loses no move with its log, a few seconds after the move', () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const { record, folder } = open();
    const game = playing();
    record.save([game]);
    vi.advanceTimersByTime(2000);
    const killed = copyAsKilled(folder);
    fs.rmSync(`${fileIn(killed)}-wal`, { force: true });
    const later = open(killed);
    expect([later.record.inProgress(GAME), later.heard.notices]).toEqual([game, []]);
  });

  test('says so if the log is lost sooner', () => {
    const { record, folder } = open();
    record.save(wins(1));
    record.save([playing()]);
    const killed = copyAsKilled(folder);
    fs.rmSync(`${fileIn(killed)}-wal`);
    expect(open(killed).heard.notices).toMatchObject([{ code: 'behind', lacksLatest: true }]);
  });

  test('gets back what any backup holds, once', async () => {
    const { folder, file } = await playAndQuit(2);
    const older = fs.readFileSync(file);
    await playAndQuit(3, folder);
    fs.writeFileSync(file, older);

    const { record, heard } = open(folder);
    expect(heard.notices).toMatchObject([{ code: 'behind', lacksLatest: false }]);
    expect(fatesIn(heard.notices[0])).toEqual({ restored: 3 });
    expect(playedIn(record)).toBe(5);
    await record.close();
    expect(open(folder).heard.notices).toEqual([]);
  });

  test('gets them back even if later backups lack them too', async () => {
    const { folder, file } = await playAndQuit(3);
    const shelf = path.join(folder, 'backups');
    const other = await playAndQuit(4);
    fs.copyFileSync(other.file, file);
    fs.copyFileSync(backupsIn(other.folder)[0], path.join(shelf, '0002-2026-01-01-routine.db'));
    expect(playedIn((await openAndSweep(folder)).record)).toBe(7);
  });

  test.each([
    ['cleared', (record) => record.clear()],
    ['replaced', async (record) => restore(record, (await playAndQuit(0)).file)],
  ])('does not get back what the player %s, even in a recovery', async (_, remove) => {
    const { folder, file } = await playAndQuit(3);
    const { record } = open(folder);
    expect(await remove(record)).toEqual({ ok: true });
    await record.close();
    const later = open(folder);
    expect([playedIn(later.record), later.heard.notices]).toEqual([0, []]);
    await later.record.close();

    fs.rmSync(backupsIn(folder).at(-1));
    garble(file, 'games_by_day');
    expect(playedIn(open(folder).record)).toBe(0);
  });
});

test.runIf(process.platform === 'win32')('a file that is held open is locked', async () => {
  const { record } = open();
  const held = open(newFolder());
  expect((await record.exportCsv(ALL, NOW, held.file)).problem).toEqual({ code: 'locked' });
});

test.runIf(process.platform === 'win32')(
  'a file that is held for a moment is waited for',
  async () => {
    const { record } = open();
    const target = await backedUp(record);
    record.save(wins(1));
    const holdsBriefly = `
    const { parentPort, workerData } = require('node:worker_threads');
    const db = require('better-sqlite3')(workerData);
    parentPort.postMessage(db.pragma('user_version'));
    setTimeout(() => db.close(), 300);`;
    await once(
      new Worker(holdsBriefly, { eval: true, workerData: target, execArgv: [] }),
      'message',
    );
    expect(await record.backUpTo(target)).toEqual({ ok: true });
    expect(resultsIn(target)).toBe(1);
  },
);
