// Guests, analyses and puzzle attempts go wherever the games go.
import fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { mergeText, replaceText } from '../../renderer/words/restore.ts';
import {
  backedUp,
  forge,
  garble,
  mergeInto,
  open,
  openAndSweep,
  playedIn,
  restore,
  sql,
} from './helpers.ts';
import { ALL, analysed, ended, GAME, guestNamed, NOW, puzzleAttempt } from './samples.ts';

const game = ended('lost');
const KEPT = {
  guests: [guestNamed('Ann')],
  analysis: analysed(80, ['blunder']),
  attempts: [
    puzzleAttempt({ at: 1, solved: false }),
    puzzleAttempt({ difficulty: null, daily: true }),
  ],
};
const NOTHING = { guests: [], analysis: null, attempts: [] };

function fill(record) {
  record.save([game]);
  record.saveGuest(KEPT.guests[0]);
  record.saveAnalysis(game.id, KEPT.analysis);
  for (const attempt of KEPT.attempts.toReversed()) record.addAttempt(attempt);
}

function filled() {
  const opened = open();
  fill(opened.record);
  return opened;
}

const keptIn = (record) => ({
  guests: record.guests(),
  analysis: record.analysisOf(game.id),
  attempts: record.attempts(),
});

test('they outlast a restart, and attempts are not among the games', async () => {
  const { record: first, folder } = filled();
  await first.close();
  const { record } = open(folder);
  expect(keptIn(record)).toEqual(KEPT);
  expect([record.attempts(GAME).length, record.attempts('malatro').length]).toEqual([2, 0]);
  expect([playedIn(record), record.history(ALL, NOW, 0).total]).toEqual([1, 1]);
});

test('Clear removes them for good, and Replace brings them back or takes them away', async () => {
  const { record: first, folder } = filled();
  const full = await backedUp(first);
  await first.clear();
  await first.close();
  const { record } = open(folder);
  record.save([game]);
  expect(keptIn(record)).toEqual(NOTHING);

  const empty = await backedUp(record);
  restore(record, full);
  expect(keptIn(record)).toEqual(KEPT);
  restore(record, empty);
  expect(keptIn(record)).toEqual(NOTHING);
});

test('Restore says what becomes of attempts, and Merge adds each once', async () => {
  const [{ record }, other] = [open(), filled().record];
  const own = puzzleAttempt({ at: NOW + 1 });
  record.addAttempt(own);
  const { comparison, copy } = record.examine(await backedUp(other)).value;
  copy.close();
  expect(mergeText(comparison.merge)).toContain('It adds 2 attempts at puzzles.');
  expect(replaceText(comparison.replace)).toContain('You lose 1 of your attempts at puzzles.');

  await mergeInto(record, other);
  await mergeInto(record, other);
  expect(keptIn(record)).toEqual({ ...KEPT, attempts: [...KEPT.attempts, own] });
});

test.each([
  ['settings', 'the file alone'],
  ['attempts_by_time', 'the file alone'],
  ['analyses_in_brief', 'the file alone'],
  ['guests', 'the backup'],
  ['analyses', 'the backup'],
  ['attempts', 'the backup'],
])('with %s ruined, they come back from %s', async (part, source) => {
  const { record: first, folder, file } = filled();
  await first.close();
  if (source === 'the file alone') fs.rmSync(first.backupsFolder, { recursive: true });
  garble(file, part);
  const { record, heard } = await openAndSweep(folder);
  expect(heard.notices).toMatchObject([{ code: 'damaged' }]);
  expect(keptIn(record)).toEqual(KEPT);
});

test('the analysis of a game that is lost does not pass to the next game', async () => {
  const { record: first, folder, file } = filled();
  await first.close();
  fs.rmSync(first.backupsFolder, { recursive: true });
  for (const table of ['games', 'results']) sql(file, `DELETE FROM ${table}`);
  garble(file, 'settings');
  const { record } = open(folder);
  const next = ended('won');
  record.save([next]);
  expect(record.analysisOf(next.id)).toBeNull();
});

test('a record that lacks only attempts catches up with its backup', async () => {
  const { record: first, folder, file } = filled();
  await first.close();
  sql(file, 'DELETE FROM attempts');
  expect(keptIn((await openAndSweep(folder)).record)).toEqual(KEPT);
});

test('while the file is locked they are held in memory, and then saved', async () => {
  const { record, folder, file } = open();
  const other = new Sqlite(file).exec('BEGIN IMMEDIATE');
  fill(record);
  expect([record.trouble, keptIn(record)]).toEqual([{ code: 'locked' }, KEPT]);
  other.close();
  await record.close();
  expect(keptIn(open(folder).record)).toEqual(KEPT);
});

test('an attempt that was changed is found when it is read, and comes back', async () => {
  const { record: first, folder, file } = filled();
  await first.close();
  sql(file, 'UPDATE attempts SET solved = 1');
  const { record, heard } = open(folder);
  expect(record.attempts()).toEqual(KEPT.attempts);
  expect(heard.notices).toMatchObject([{ code: 'damaged', keepsakes: [] }]);
});

test('with no backup, the loss of an attempt is told', async () => {
  const { record: first, folder, file } = filled();
  await first.close();
  fs.rmSync(first.backupsFolder, { recursive: true });
  sql(file, 'UPDATE attempts SET solved = 1');
  const { record, heard } = open(folder);
  expect(record.attempts()).toEqual(KEPT.attempts.slice(1));
  expect(heard.notices).toMatchObject([{ code: 'damaged', keepsakes: ['attempts'] }]);
});

test('the verdict on an attempt wins a Merge with the copy made before it', async () => {
  const miss = puzzleAttempt({ solved: false });
  const [early, late] = [open().record, open().record];
  for (const record of [early, late]) record.addAttempt(miss);
  late.addAttempt({ ...miss, solved: true });
  await mergeInto(late, early);
  await mergeInto(early, late);
  expect([early, late].map((record) => record.attempts()[0].solved)).toEqual([true, true]);
});

test('a row that makes no sense is passed over, in a merge too', async () => {
  const { record, file } = filled();
  forge(file, 'guests', () => ({ name: '' }));
  forge(file, 'attempts', ({ solved }) => (solved ? {} : { day: 'soon' }));
  const other = open().record;
  await mergeInto(other, record);
  const left = { ...KEPT, guests: [], attempts: KEPT.attempts.slice(1) };
  expect([keptIn(record), keptIn(other)]).toEqual([left, left]);
});

test('what could not be read back is refused, and holds nothing up', () => {
  const { record, heard } = open();
  record.saveGuest({ id: 'ann', name: 'Ann' });
  record.saveAnalysis(game.id, analysed(NaN));
  record.addAttempt(puzzleAttempt({ at: NaN }));
  expect(heard.notices.map(({ code }) => code)).toEqual(Array(3).fill('unsavable'));
  fill(record);
  expect([record.trouble, keptIn(record)]).toEqual([null, KEPT]);
});
