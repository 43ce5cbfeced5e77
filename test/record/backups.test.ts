import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MIGRATIONS } from '../../electron/record/schema.ts';
import {
  backupsIn,
  copyAsKilled,
  fileIn,
  newFolder,
  open,
  playAndQuit,
  playedIn,
  resultsIn,
  sql,
  wins,
} from './helpers.ts';
import { GAME, playing } from './samples.ts';

const HOUR = 3_600_000;
const ofKind = (folder, kind) => backupsIn(folder).filter((file) => file.endsWith(`${kind}.db`));

afterEach(() => vi.useRealTimers());

describe('routine backups', () => {
  test('each quit leaves one, and the newest five stay even if the clock goes back', async () => {
    const folder = newFolder();
    for (let quit = 0; quit < 7; quit++) {
      vi.setSystemTime(new Date(2030 - quit, 0));
      await playAndQuit(1, folder);
    }
    expect(backupsIn(folder).map(resultsIn)).toEqual([3, 4, 5, 6, 7]);
  });

  test('the draft left by a kill is removed, and a file of the player is not', async () => {
    const { folder } = await playAndQuit(1);
    const draft = path.join(folder, 'backups', '0002-2020-01-01-routine.db.partial');
    const own = path.join(folder, 'backups', 'mine.db.partial');
    for (const file of [draft, own]) fs.writeFileSync(file, 'half');
    await playAndQuit(1, folder);
    expect([draft, own].map((file) => fs.existsSync(file))).toEqual([false, true]);
  });

  test('an app that is only ever killed leaves one a day', () => {
    const start = Date.now();
    let folder = newFolder();
    const runAndKill = (hour) => {
      vi.useFakeTimers({ now: start + hour * HOUR });
      open(folder).record.save(wins(1));
      vi.advanceTimersByTime(5000);
      vi.clearAllTimers();

      const next = copyAsKilled(folder);
      fs.renameSync(path.join(folder, 'backups'), path.join(next, 'backups'));
      folder = next;
      return backupsIn(folder).map(resultsIn);
    };
    expect([0, 23, 25].map(runAndKill)).toEqual([[1], [1], [1, 3]]);
  });

  test('after a clean quit, the next is due a day after the start', async () => {
    const { folder } = await playAndQuit(1);
    vi.useFakeTimers({ now: Date.now() + 100 * HOUR });
    open(folder).record.save(wins(1));
    vi.advanceTimersByTime(23 * HOUR);
    expect(backupsIn(folder).map(resultsIn)).toEqual([1]);
    vi.advanceTimersByTime(1.5 * HOUR);
    expect(backupsIn(folder).map(resultsIn)).toEqual([1, 2]);
  });
});

describe('clearing', () => {
  test('removes ended games only, and leaves a backup that quits do not push out', async () => {
    const { record, folder, heard } = open();
    const game = playing();
    record.save([...wins(3), game], { pace: 2 });
    expect(await record.clear()).toEqual({ ok: true });
    expect(heard.changes).toBe(2);
    expect(playedIn(record)).toBe(0);
    expect(record.inProgress(GAME)).toEqual(game);
    expect(record.setting('pace')).toBe(2);

    await record.close();
    for (let quit = 0; quit < 6; quit++) await playAndQuit(0, folder);
    expect(ofKind(folder, 'before-clear').map(resultsIn)).toEqual([3]);
  });

  test('is not undone by a recovery', async () => {
    const { record, folder } = open();
    record.save(wins(3));
    await record.clear();
    const lost = newFolder();
    fs.renameSync(path.join(folder, 'backups'), path.join(lost, 'backups'));
    const later = open(lost);
    expect(later.heard.notices).toMatchObject([{ code: 'missing-and-restored' }]);
    expect(playedIn(later.record)).toBe(0);
  });

  test('does not happen without its backup', async () => {
    const { record, folder } = open();
    record.save(wins(3));
    fs.writeFileSync(path.join(folder, 'backups'), 'in the way');
    expect((await record.clear()).ok).toBe(false);
    expect(playedIn(record)).toBe(3);
  });
});

describe('migration', () => {
  const next = [...MIGRATIONS, `ALTER TABLE games ADD COLUMN note TEXT DEFAULT 'none'`];
  const formatOf = (file) => sql(file, 'PRAGMA user_version');

  test('comes after a backup in the old format, and keeps the games', async () => {
    const { folder, file } = await playAndQuit(2);
    const { record } = open(folder, next);
    expect(playedIn(record)).toBe(2);
    expect(sql(file, 'SELECT note FROM games')).toBe('none');
    expect(formatOf(file)).toBe(next.length);
    const backups = ofKind(folder, 'before-migration');
    expect(backups.map(formatOf)).toEqual([MIGRATIONS.length]);
    expect(backups.map(resultsIn)).toEqual([2]);
  });

  test('that fails changes nothing, and its retries take no more backups', async () => {
    const { folder, file } = await playAndQuit(2);
    const { record } = open(folder, [
      ...next,
      'DELETE FROM results; CREATE UNIQUE INDEX once ON games (deal)',
    ]);
    record.save(wins(1));
    expect(record.trouble).toEqual({
      code: 'other',
      detail: 'UNIQUE constraint failed: games.deal',
    });
    expect([formatOf(file), resultsIn(file)]).toEqual([MIGRATIONS.length, 2]);
    expect(ofKind(folder, 'before-migration')).toHaveLength(1);
  });

  test('waits for its backup', async () => {
    const { folder, file } = await playAndQuit(2);
    const shelf = path.join(folder, 'backups');
    fs.rmSync(shelf, { recursive: true });
    fs.writeFileSync(shelf, 'in the way');
    const { record } = open(folder, next);
    expect([formatOf(file), playedIn(record)]).toEqual([MIGRATIONS.length, 2]);

    fs.rmSync(shelf);
    record.save(wins(1));
    expect([formatOf(file), resultsIn(file)]).toEqual([next.length, 3]);
  });

  test('is applied to the copy of an older file that is restored', async () => {
    const older = await playAndQuit(2);
    const { record, folder } = open(newFolder(), next);
    expect(await record.restoreFrom(older.file)).toEqual({ ok: true });
    expect([older.file, fileIn(folder)].map(formatOf)).toEqual([MIGRATIONS.length, next.length]);
  });
});
