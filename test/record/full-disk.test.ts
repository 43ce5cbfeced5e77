import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../electron/record/store/migrations.ts';
import { Connection } from '../../electron/record/safety/connection.ts';
import { gameWrite } from '../../electron/record/store/games.ts';
import {
  backupsIn,
  fileIn,
  newFolder,
  open,
  playAndQuit,
  playedIn,
  resultsIn,
  wins,
  restore,
} from './helpers.ts';
import { ended } from './samples.ts';

const BULKY = { state: 'x'.repeat(300_000) };

/** Has the system refuse this process any write beyond a size. Returns what lifts the limit. */
function limitFileSize(bytes, { skip }) {
  skip(Boolean(spawnSync('prlimit', ['--version']).error), "needs Linux's prlimit");
  const limit = (size) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${size}:`]);
  const lift = () => void limit('unlimited');
  limit(bytes);
  onTestFinished(lift);
  return lift;
}

test("SQLite's report of a full disk is named, and the write waits", () => {
  const folder = newFolder();
  const store = new Connection(folder, MIGRATIONS, { onNotice() {}, onChange() {} });
  onTestFinished(() => store.close(() => {}));
  // The limit lasts as long as the connection, so the next try finds room.
  store.use((db) => db.pragma('max_page_count = 1'));

  store.write([gameWrite(ended('won', BULKY), 1)]);
  expect(store.trouble).toEqual({ code: 'disk-full' });
  expect(resultsIn(fileIn(folder))).toBe(0);

  store.write([gameWrite(ended('won'), 2)]);
  expect(store.trouble).toBeNull();
  expect(resultsIn(fileIn(folder))).toBe(2);
});

test('while the system refuses writes, play goes on and nothing is lost', async (context) => {
  const { folder, file } = await playAndQuit(2);
  const { record, heard } = open(folder);
  const lift = limitFileSize(100_000, context);
  record.save(wins(1, BULKY));
  record.save(wins(1));
  expect(record.trouble).not.toBeNull();
  expect(playedIn(record)).toBe(4);

  lift();
  record.save(wins(1));
  expect([record.trouble, heard.notices, resultsIn(file)]).toEqual([null, [], 5]);
});

test('a start without room for a single byte shows the record', async (context) => {
  const { folder, file } = await playAndQuit(2);
  const lift = limitFileSize(0, context);
  const { record, heard } = open(folder);
  record.save(wins(1));
  const [trouble, played] = [record.trouble, playedIn(record)];
  lift();
  expect(trouble).not.toBeNull();
  expect(played).toBe(3);
  await record.close();
  expect([heard.notices, resultsIn(file)]).toEqual([[], 3]);
});

test('a copy that does not fit leaves no half-written file, and changes nothing', async (context) => {
  const large = open();
  large.record.save(wins(1, BULKY));
  await large.record.close();
  const { record, folder } = open(large.folder);
  const before = backupsIn(folder);
  const target = fileIn(newFolder());
  fs.writeFileSync(target, 'the last backup');

  limitFileSize(100_000, context);
  expect(restore(record, before[0]).ok).toBe(false);
  expect((await record.backUpTo(target)).ok).toBe(false);
  expect((await record.clear()).ok).toBe(false);
  expect(fs.readFileSync(target, 'utf8')).toBe('the last backup');
  expect([backupsIn(folder), playedIn(record)]).toEqual([before, 1]);
});
