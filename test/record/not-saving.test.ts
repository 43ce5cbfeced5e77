import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { waitingFile } from '../../electron/record/safety/waiting.ts';
import {
  backupsIn,
  copyAsKilled,
  fileIn,
  newFolder,
  open,
  overwrite,
  playAndQuit,
  playedIn,
  refusal,
  resultsIn,
  wins,
} from './helpers.ts';
import { ended, GAME, playing } from './samples.ts';

const NOBODY = 65534;

afterEach(() => vi.useRealTimers());

/** Permissions do not bind root, so root runs the rest of the test as another user. */
function beOrdinaryUser({ skip }) {
  skip(process.platform === 'win32', 'Windows does not take folder permissions from chmod');
  if (process.geteuid() !== 0) return;
  // SQLite's own library may lie where only root can read it.
  new Sqlite(':memory:').close();
  process.seteuid(NOBODY);
  onTestFinished(() => process.seteuid(0));
}

/** Returns the function that gives the permissions back. */
function restrict(target, mode) {
  const before = fs.statSync(target).mode;
  const lift = () => fs.chmodSync(target, before);
  fs.chmodSync(target, mode);
  onTestFinished(lift);
  return lift;
}

/** Holds the write lock, as a database browser with an unsaved edit does. */
function lock(file) {
  const other = new Sqlite(file);
  other.exec('BEGIN IMMEDIATE');
  onTestFinished(() => other.close());
  return () => other.close();
}

describe('read-only from the start', () => {
  test.for([
    ['folder', 0o555],
    ['file', 0o444],
  ])('a %s shows its record, plays on, and saves once it can', async ([part, mode], context) => {
    beOrdinaryUser(context);
    const stored = await playAndQuit(2);
    const lift = restrict(stored[part], mode);

    const { record, heard } = open(stored.folder);
    expect(record.trouble).toEqual({ code: 'read-only' });
    const game = playing({ deal: 9 });
    record.save([ended('won'), game], { pace: 1 });
    expect(playedIn(record)).toBe(3);
    expect(record.inProgress(GAME)).toEqual(game);
    expect([record.setting('pace'), record.hasSeenDeal(GAME, 9)]).toEqual([1, true]);
    expect(await record.clear()).toEqual(refusal('read-only'));

    const rescue = path.join(newFolder(), 'rescue.db');
    expect(await record.backUpTo(rescue)).toEqual({ ok: true });
    expect(resultsIn(rescue)).toBe(3);

    lift();
    record.save(wins(1));
    expect(record.trouble).toBeNull();
    expect(heard.notices).toEqual([]);
    const later = open(copyAsKilled(stored.folder)).record;
    expect([playedIn(later), later.inProgress(GAME), later.setting('pace')]).toEqual([4, game, 1]);
  });

  test('the commits that a kill left in the log are shown', (context) => {
    beOrdinaryUser(context);
    const killed = open();
    killed.record.save(wins(3));
    const folder = copyAsKilled(killed.folder);
    restrict(folder, 0o555);
    const { record } = open(folder);
    expect([record.trouble, playedIn(record)]).toEqual([{ code: 'read-only' }, 3]);
  });

  test('a first launch makes its record later', async (context) => {
    beOrdinaryUser(context);
    const parent = newFolder();
    const lift = restrict(parent, 0o555);
    const { record, file } = open(path.join(parent, 'Parlour'));
    record.save(wins(2));
    expect(record.trouble).toEqual({ code: 'read-only' });
    lift();
    await record.close();
    expect(resultsIn(file)).toBe(2);
  });

  test('a damaged file shows its backup, and is replaced once it can be', async (context) => {
    beOrdinaryUser(context);
    const { folder, file } = await playAndQuit(2);
    overwrite(file, 0, 100);
    const lift = restrict(folder, 0o555);
    const { record, heard } = open(folder);
    expect([record.trouble, playedIn(record)]).toEqual([{ code: 'read-only' }, 2]);
    lift();
    record.save(wins(1));
    expect(heard.notices).toMatchObject([{ code: 'damaged' }]);
    expect(resultsIn(file)).toBe(3);
  });

  test('a folder that cannot be read is not taken for a lost record', async (context) => {
    beOrdinaryUser(context);
    const { folder } = await playAndQuit(2);
    const lift = restrict(folder, 0o000);
    const { record, heard } = open(folder);
    expect(await record.backUpTo(fileIn(newFolder()))).toEqual(refusal('read-only'));
    lift();
    record.save(wins(1));
    expect([playedIn(record), heard.notices]).toEqual([3, []]);
  });
});

describe('a write that fails in play', () => {
  test('is retried on a timer, and both changes of trouble are announced', () => {
    vi.useFakeTimers();
    const { record, folder, file, heard } = open();
    const unlock = lock(file);
    const game = playing();
    record.save([game]);
    vi.advanceTimersByTime(11_000);
    expect([record.trouble, heard.changes]).toEqual([{ code: 'locked' }, 1]);

    unlock();
    vi.advanceTimersByTime(5000);
    expect([record.trouble, heard.changes]).toEqual([null, 2]);
    expect(open(copyAsKilled(folder)).record.inProgress(GAME)).toEqual(game);
  });

  test('has a last try at the quit, and is in its backup', async () => {
    const { record, folder, file } = open();
    const unlock = lock(file);
    record.save(wins(2));
    unlock();
    await record.close();
    expect([file, ...backupsIn(folder)].map(resultsIn)).toEqual([2, 2]);
  });
});

describe('games that wait on a locked file', () => {
  function playedWhileLocked() {
    const opened = open();
    const game = playing();
    opened.record.save([ended('won'), game]);
    const unlock = lock(opened.file);
    const further = { ...game, moves: [...game.moves, '9C'] };
    opened.record.save([ended('lost'), further]);
    return { ...opened, unlock, further };
  }

  test('are taken in at the next launch, once', async () => {
    const { record, folder, unlock, further } = playedWhileLocked();
    expect(record.wouldLose()).toBe(false);
    await record.close();
    unlock();

    const later = open(folder);
    expect([playedIn(later.record), later.record.inProgress(GAME)]).toEqual([2, further]);
    expect([later.heard.notices, fs.existsSync(waitingFile(folder))]).toEqual([[], false]);
  });

  test('outlast a kill', () => {
    const { folder, further } = playedWhileLocked();
    const killed = copyAsKilled(folder);
    fs.copyFileSync(waitingFile(folder), waitingFile(killed));
    const { record } = open(killed);
    expect([playedIn(record), record.inProgress(GAME)]).toEqual([2, further]);
  });

  test('are joined by those of a second launch that finds it locked still', async () => {
    const { record, folder, unlock, further } = playedWhileLocked();
    await record.close();
    const second = open(folder).record;
    second.save(wins(1));
    expect([playedIn(second), second.inProgress(GAME)]).toEqual([3, further]);
    await second.close();
    unlock();
    expect(playedIn(open(folder).record)).toBe(3);
  });
});

test('a quit would lose a game only while nothing can be written', async (context) => {
  beOrdinaryUser(context);
  const { folder } = await playAndQuit(2);
  const lift = restrict(folder, 0o555);
  const { record } = open(folder);
  expect(record.wouldLose()).toBe(false);
  record.save([playing()]);
  expect(record.wouldLose()).toBe(true);
  lift();
  expect(record.wouldLose()).toBe(false);
});

test('a figure is unknown while the record is out of reach', async (context) => {
  beOrdinaryUser(context);
  const { folder } = await playAndQuit(2);
  const lift = restrict(folder, 0o000);
  const { record } = open(folder);
  const played = () => record.ifKnown(() => playedIn(record));
  expect(played()).toBeNull();
  lift();
  record.save([]);
  expect(played()).toBe(2);
});

test('an old backup that cannot be deleted does not make the new one a failure', async (context) => {
  context.skip(process.geteuid?.() !== 0, 'Only root can give a file to another user');
  beOrdinaryUser(context);
  const { folder } = await playAndQuit(1);
  for (let quit = 0; quit < 5; quit++) await playAndQuit(1, folder);
  const [, due] = backupsIn(folder);
  // In a sticky folder, only a file's owner may delete it.
  process.seteuid(0);
  for (const target of [due, path.dirname(due)]) fs.chownSync(target, 0, 0);
  fs.chmodSync(path.dirname(due), 0o1777);
  process.seteuid(NOBODY);

  await playAndQuit(1, folder);
  expect(backupsIn(folder).map(resultsIn)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(open(folder).heard.notices).toEqual([]);
  onTestFinished(() => process.seteuid(0));
});
