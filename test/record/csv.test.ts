import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { newFolder, open, refusal, sql } from './helpers.ts';
import {
  ALL,
  analysed,
  computerAt,
  daysAgo,
  ended,
  endedWith,
  guestNamed,
  NOW,
  seatOf,
} from './samples.ts';

async function exported(record, filter = ALL) {
  const file = path.join(newFolder(), 'history.csv');
  expect(await record.exportCsv(filter, NOW, file)).toEqual({ ok: true });
  return fs.readFileSync(file, 'utf8');
}

test('the history has a byte order mark, CRLF, quoted text and bare numbers and dates', async () => {
  const { record } = open();
  record.save([
    ended('won', { endedAt: daysAgo(1), daily: '2026-03-17' }),
    ended('lost', { score: -3, marks: ['cheats', 'undo'] }),
    ended('lost', { endedAt: daysAgo(9) }),
  ]);
  expect(await exported(record, { ...ALL, period: 'week' })).toBe(
    '\uFEFF"Ended","Game","Deal","Daily deal","Level","Table size","Result","Marks","Cards left","Accuracy","Played with"\r\n' +
      '2026-03-18 12:00:00,"Mickey Mantle",42,,"normal","4 seats","lost","cheats, undo",-3,,\r\n' +
      '2026-03-17 12:00:00,"Mickey Mantle",42,2026-03-17,"normal","4 seats","won","",0,,\r\n',
  );
});

test('games that the figures leave out have no score, and watched ones say so', async () => {
  const { record } = open();
  record.save([
    ended('lost', { score: 16 }),
    ended('abandoned', { score: 12 }),
    ended('uncounted', { score: 6, options: { computers: 4 } }),
    ended('uncounted', { score: 1, marks: ['demo'] }),
  ]);
  const lines = (await exported(record)).trim().split('\r\n').slice(1);
  expect(lines.map((line) => line.split(',').slice(-4, -2).join())).toEqual([
    '"demo",',
    '"watched",',
    '"",',
    '"",16',
  ]);
});

test('a game with more tallies has a column for each', async () => {
  const { record } = open();
  const game = 'mille-bornes';
  record.save([ended('won', { game, options: { rules: 'jamb' }, tallies: { bestHand: 1400 } })]);
  const lines = (await exported(record, { ...ALL, game })).split('\r\n');
  const [headings, cells] = lines.map((line) => line.split(','));
  expect(cells[headings.indexOf('"Best hand"')]).toBe('1400');
  expect(cells[headings.indexOf('"Miles"')]).toBe('');
});

test.each([
  ['=1+1', `"'=1+1"`],
  [' @SUM(A1)', `"' @SUM(A1)"`],
  ['-2 seats', `"'-2 seats"`],
  ['3/4', `"'3/4"`],
  ['1e5', `"'1e5"`],
  ['a "fourré",\nb', `"a ""fourré"",\nb"`],
])('text from a restored record stays text: %j', async (text, cell) => {
  const { record, file } = open();
  record.save([ended('won')]);
  sql(file, `UPDATE results SET level = '${text}'`);
  expect(await exported(record)).toContain(`,${cell},`);
});

test.each([
  ['=cmd|x', `"'=cmd|x"`],
  ['2026-03-17', `"'2026-03-17"`],
  ['TRUE', `"'TRUE"`],
  [`'); DROP TABLE "a`, `"'); DROP TABLE ""a"`],
  ['<b>{أمل}</b>', '"<b>{أمل}</b>"'],
])('the name %s stays text, after the accuracy', async (name, cell) => {
  const { record } = open();
  const guest = guestNamed(name);
  const game = endedWith([seatOf(guest), computerAt('easy')], 'won');
  record.saveGuest(guest);
  record.save([game]);
  record.saveAnalysis(game.id, analysed(87.25));
  expect(await exported(record)).toContain(`,"guests",0,87.3,${cell}\r\n`);
});

test('an export that cannot be written names the cause', async () => {
  const { record, folder, file } = open();
  const exportTo = (target) => record.exportCsv(ALL, NOW, target);
  expect(await exportTo(path.join(folder, 'nowhere', 'a.csv'))).toEqual(refusal('not-found'));
  expect(await exportTo(folder)).toEqual(refusal('not-a-file'));
  expect(await exportTo(file)).toEqual(refusal('live-record'));
});
