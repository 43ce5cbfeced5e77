import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MIGRATIONS } from '../../electron/record/store/migrations.ts';
import {
  backupsIn,
  copyAsKilled,
  fileIn,
  newFolder,
  open,
  playAndQuit,
  playedIn,
  refusal,
  resultsIn,
  sql,
  wins,
  restore,
} from './helpers.ts';
import { ALL, GAME, NOW, playing } from './samples.ts';

const HOUR = 3_600_000;
const ofKind = (folder, kind) => backupsIn(folder).filter((file) => file.endsWith(`${kind}.db`));

afterEach(() => vi.useRealTimers());

describe('routine backups', () => {
  test('each quit leaves one, and the first and the newest five stay even if the clock goes back', async () => {
    const folder = newFolder();
    for (let quit = 0; quit < 7; quit++) {
      vi.setSystemTime(new Date(2030 - quit, 0));
      await playAndQuit(1, folder);
    }
    expect(backupsIn(folder).map(resultsIn)).toEqual([1, 3, 4, 5, 6, 7]);
  });

  test('a quit with no new result renews the last backup, and pushes none out', async () => {
    const folder = newFolder();
    for (let quit = 0; quit < 5; quit++) await playAndQuit(1, folder);
    for (let quit = 0; quit < 12; quit++) {
      vi.setSystemTime(new Date(2030, 0, quit + 1));
      const { record } = open(folder);
      record.saveSetting('volume', quit);
      await record.close();
    }
    expect(backupsIn(folder).map(resultsIn)).toEqual([1, 2, 3, 4, 5]);
    expect(sql(backupsIn(folder).at(-1), 'SELECT value FROM settings')).toBe('11');
  });

  test('they follow the games played, and some old ones are kept', () => {
    vi.useFakeTimers();
    const { record, folder } = open();
    for (let game = 0; game < 225; game++) {
      record.save(wins(1));
      vi.advanceTimersByTime(100);
    }
    expect(backupsIn(folder).map(resultsIn)).toEqual([100, 200, 210, 220, 221, 222, 223, 224, 225]);

    const ruined = copyAsKilled(folder, { withBackups: true });
    fs.writeFileSync(fileIn(ruined), 'ruined');
    expect(playedIn(open(ruined).record)).toBe(225);
  });

  test('in a large record they come less often', async () => {
    const { folder } = await playAndQuit(2000);
    vi.useFakeTimers();
    const { record } = open(folder);
    for (let game = 0; game < 5; game++) {
      record.save(wins(1));
      vi.advanceTimersByTime(100);
    }
    expect(backupsIn(folder).map(resultsIn)).toEqual([2000, 2004]);
  });

  test('a failure is told once, and one at the quit is told at the next launch', async () => {
    vi.useFakeTimers();
    const folder = newFolder();
    fs.writeFileSync(path.join(folder, 'backups'), 'in the way');
    const { record, heard } = open(folder);
    for (let game = 0; game < 3; game++) {
      record.save(wins(1));
      vi.advanceTimersByTime(3000);
    }
    expect([record.trouble, heard.notices]).toMatchObject([null, [{ code: 'backup-failed' }]]);
    await record.close();

    await playAndQuit(1, folder);
    fs.rmSync(path.join(folder, 'backups'));
    const later = open(folder);
    expect(later.heard.notices).toMatchObject([{ code: 'backup-failed' }]);
    await later.record.close();
    expect(open(folder).heard.notices).toEqual([]);
  });

  test('the draft left by a kill is removed, and a file of the player is not', async () => {
    const { folder } = await playAndQuit(1);
    const draft = path.join(folder, 'backups', '0002-2020-01-01-routine.db.partial');
    const own = path.join(folder, 'backups', 'mine.db.partial');
    for (const file of [draft, own]) fs.writeFileSync(file, 'half');
    await playAndQuit(1, folder);
    expect([draft, own].map((file) => fs.existsSync(file))).toEqual([false, true]);
  });

  test('no copy takes the name of their folder, even before there is one', async () => {
    const { record, folder } = open();
    record.save(wins(1));
    expect(await record.backUpTo(record.backupsFolder)).toEqual(refusal('not-a-file'));
    expect(await record.exportCsv(ALL, NOW, record.backupsFolder)).toEqual(refusal('not-a-file'));
    await record.close();
    expect(backupsIn(folder).map(resultsIn)).toEqual([1]);
  });

  const movesIn = (file) => sql(file, 'SELECT json_array_length(moves) FROM games WHERE NOT ended');

  test('with no game ended, an app that is only ever killed leaves one a day', () => {
    const start = Date.now();
    const game = playing({ moves: [] });
    let folder = newFolder();
    const runAndKill = (hour) => {
      vi.useFakeTimers({ now: start + hour * HOUR });
      game.moves.push('7C');
      open(folder).record.save([game]);
      vi.advanceTimersByTime(5000);
      vi.clearAllTimers();
      folder = copyAsKilled(folder, { withBackups: true });
      return backupsIn(folder).map(movesIn);
    };
    expect([0, 23, 25].map(runAndKill)).toEqual([[1], [1], [3]]);
  });

  test('after a clean quit, the next is due a day after the start', async () => {
    const { folder } = await playAndQuit(1);
    vi.useFakeTimers({ now: Date.now() + 100 * HOUR });
    open(folder).record.save([playing()]);
    vi.advanceTimersByTime(23 * HOUR);
    expect(backupsIn(folder).map(movesIn)).toEqual([undefined]);
    vi.advanceTimersByTime(2.5 * HOUR);
    expect(backupsIn(folder).map(movesIn)).toEqual([2]);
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
    expect(later.heard.notices).toMatchObject([{ code: 'missing' }]);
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
  const next = [...MIGRATIONS, `ALTER TABLE games ADD COLUMN note TEXT`];
  const formatOf = (file) => sql(file, 'PRAGMA user_version');

  test('comes after a backup in the old format, and keeps the games', async () => {
    const { folder, file } = await playAndQuit(2);
    const { record } = open(folder, next);
    expect(playedIn(record)).toBe(2);
    expect(sql(file, 'SELECT note FROM games')).toBeNull();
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

  test('has its backup beside the record if the backups are out of reach', async () => {
    const { folder, file } = await playAndQuit(2);
    const shelf = path.join(folder, 'backups');
    fs.rmSync(shelf, { recursive: true });
    fs.writeFileSync(shelf, 'in the way');
    open(folder, next).record.save(wins(1));
    expect([formatOf(file), resultsIn(file)]).toEqual([next.length, 3]);
    const beside = path.join(folder, 'parlour-before-migration.db');
    expect([formatOf(beside), resultsIn(beside)]).toEqual([MIGRATIONS.length, 2]);
  });

  test('is applied to the copy of an older file that is restored', async () => {
    const older = await playAndQuit(2);
    const { record, folder } = open(newFolder(), next);
    expect(restore(record, older.file)).toEqual({ ok: true });
    expect([older.file, fileIn(folder)].map(formatOf)).toEqual([MIGRATIONS.length, next.length]);
  });
});
