import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { describeProblem } from '../../renderer/words/record.ts';
import {
  backupsIn,
  copyAsKilled,
  fileIn,
  fatesIn,
  garble,
  overwrite,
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
import { GAME, playing } from './samples.ts';

test('Back Up and Restore move a record, and keep the one replaced', async () => {
  const from = open().record;
  const game = playing();
  from.save([...wins(3), game], { pace: 1 });
  const file = path.join(newFolder(), "Zoë's record #1.db");
  fs.writeFileSync(file, 'an older backup');
  expect(await from.backUpTo(file)).toEqual({ ok: true });
  const bytes = fs.readFileSync(file);

  const { record, folder, heard } = open();
  record.save([...wins(1), playing()], { pace: 2 });
  expect(restore(record, file)).toEqual({ ok: true });
  expect(heard).toEqual({ notices: [], changes: 2 });
  expect(record.inProgress(GAME)).toEqual(game);
  expect(record.setting('pace')).toBe(1);
  expect(backupsIn(folder).map(resultsIn)).toEqual([1, 3]);
  expect(fs.readFileSync(file).equals(bytes)).toBe(true);
  expect(fs.readdirSync(path.dirname(file))).toHaveLength(1);

  record.save(wins(1));
  expect(playedIn(open(copyAsKilled(folder)).record)).toBe(4);
});

function replaceWithOtherDatabase(file) {
  fs.rmSync(file);
  sql(file, 'CREATE TABLE recipes (name)');
}

function replaceWithFolder(file) {
  fs.rmSync(file);
  fs.mkdirSync(file);
}

test.each([
  ['that is gone', 'not-found', (file) => fs.rmSync(file)],
  ['that is a folder', 'not-a-file', replaceWithFolder],
  ['that is empty', 'not-a-record', (file) => fs.truncateSync(file, 0)],
  ['of text', 'not-a-record', (file) => fs.writeFileSync(file, 'Dear diary, '.repeat(50))],
  ['from another program', 'not-a-record', replaceWithOtherDatabase],
  ['cut off in its header', 'cut-off', (file) => fs.truncateSync(file, 50)],
  ['cut off later', 'cut-off', (file) => fs.truncateSync(file, 4096)],
  ['garbled all through', 'damaged', (file) => overwrite(file, 4096, 100_000)],
  ['from a newer release', 'newer-file', (file) => sql(file, 'PRAGMA user_version = 99')],
])('a file %s is refused as %s, and nothing is touched', async (_, code, spoil) => {
  const { file } = await playAndQuit(5);
  spoil(file);
  const { record, folder, heard } = open();
  record.save(wins(2));
  const before = fs.readdirSync(folder);

  expect(restore(record, file)).toEqual(refusal(code));
  expect(playedIn(record)).toBe(2);
  expect(fs.readdirSync(folder)).toEqual(before);
  expect(heard).toEqual({ notices: [], changes: 1 });
});

test.each([
  ['a garbled index', {}, (file) => garble(file, 'games_by_deal')],
  ['no index', {}, (file) => sql(file, 'DROP INDEX results_by_kind')],
  ['a garbage header', {}, (file) => overwrite(file, 0, 100)],
  ['its games garbled', { 'result-only': 5 }, (file) => garble(file, 'games')],
  [
    'a column missing',
    { 'position-only': 5 },
    (file) => sql(file, 'ALTER TABLE games DROP COLUMN moves'),
  ],
])('a file with %s is salvaged, and left untouched', async (_, fates, spoil) => {
  const { file } = await playAndQuit(5);
  spoil(file);
  const bytes = fs.readFileSync(file);
  const { record } = open();
  expect(fatesIn(record.examine(file).value.losses)).toEqual(fates);
  expect(restore(record, file)).toEqual({ ok: true });
  expect(playedIn(record)).toBe(5);
  expect(fs.readFileSync(file).equals(bytes)).toBe(true);
});

test('a huge file that is no record is refused without being loaded', () => {
  const file = path.join(newFolder(), 'film.db');
  fs.writeFileSync(file, 'Not a record');
  fs.truncateSync(file, 900_000_000);
  const { record } = open();
  const kilobytes = () => process.resourceUsage().maxRSS;
  const before = kilobytes();
  expect(restore(record, file)).toEqual(refusal('not-a-record'));
  expect(kilobytes() - before).toBeLessThan(100_000);
});

test('an oversized file is refused with the limit', async () => {
  const { file } = await playAndQuit(1);
  fs.truncateSync(file, 1_000_000_001);
  const { problem } = restore(open().record, file);
  expect(describeProblem(problem)).toBe(
    'That file is too large: it is 1,001 MB, and the limit is 1,000 MB.',
  );
});

test('the live record is neither restored from nor backed up over, under any name', async () => {
  const { record, file, folder } = open();
  record.save(wins(2));
  // Windows cannot remove the link until the record is closed, so it goes with the record's folder.
  const link = path.join(folder, 'link.db');
  fs.linkSync(file, link);
  for (const name of [file, link, `${file}-wal`]) {
    expect(restore(record, name)).toEqual(refusal('live-record'));
    expect(await record.backUpTo(name)).toEqual(refusal('live-record'));
  }
  expect(playedIn(record)).toBe(2);
});

test('a restore is undone from its own backup, even the one due to be rotated out', async () => {
  const other = await playAndQuit(7);
  const { record, folder } = open();
  record.save(wins(2));
  for (let time = 0; time < 10; time++) restore(record, other.file);
  expect(restore(record, backupsIn(folder)[0])).toEqual({ ok: true });
  expect(playedIn(record)).toBe(2);
});

test('the record of a killed app is restored with its log', async () => {
  const killed = open();
  killed.record.save(wins(4));
  const { record } = open();
  expect(restore(record, fileIn(copyAsKilled(killed.folder)))).toEqual({ ok: true });
  expect(playedIn(record)).toBe(4);
});

test('nothing is restored unless the present record can be kept', async () => {
  const { record, folder } = open();
  record.save(wins(2));
  fs.writeFileSync(path.join(folder, 'backups'), 'in the way');
  expect(restore(record, (await playAndQuit(5)).file).ok).toBe(false);
  expect(playedIn(record)).toBe(2);
});
