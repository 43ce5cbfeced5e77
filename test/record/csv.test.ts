import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { useLanguage } from '../../shared/words/index.ts';
import { newFolder, open, refusal, forge } from './helpers.ts';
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

/** The row of a game that was won against a guest. */
async function rowWith(name, accuracy = 87.25, computer = computerAt('easy'), fields = {}) {
  const { record } = open();
  const guest = guestNamed(name);
  const game = endedWith([seatOf(guest), computer], 'won', undefined, fields);
  record.saveGuest(guest);
  record.save([game]);
  record.saveAnalysis(game.id, analysed(accuracy));
  return (await exported(record)).split('\r\n')[1];
}

afterEach(() => useLanguage('en'));

test('the history has a byte order mark, CRLF, quoted text and bare numbers and dates', async () => {
  const { record } = open();
  record.save([
    ended('won', { endedAt: daysAgo(1), daily: '2026-03-17' }),
    ended('lost', { score: -3, flags: ['cheats', 'undo'] }),
    ended('lost', { endedAt: daysAgo(9) }),
  ]);
  expect(await exported(record, { ...ALL, period: 'week' })).toBe(
    '\uFEFF"Ended","Game","Deal","Daily deal","Level","Table size","Result","Marks","Cards left","Accuracy","Played with"\r\n' +
      '2026-03-18 12:00:00,"Mickey Mantle",42,,"Normal","4 seats","Loss","Cheats, Undo used",-3,,\r\n' +
      '2026-03-17 12:00:00,"Mickey Mantle",42,2026-03-17,"Normal","4 seats","Win","",0,,\r\n',
  );
});

test('games that the figures leave out have no score, and watched ones say so', async () => {
  const { record } = open();
  record.save([
    ended('lost', { score: 16 }),
    ended('abandoned', { score: 12 }),
    ended('uncounted', { score: 6, options: { computers: 4 } }),
    ended('uncounted', { score: 1, flags: ['demo'] }),
  ]);
  const lines = (await exported(record)).trim().split('\r\n').slice(1);
  expect(lines.map((line) => line.split(',').slice(-4, -2).join())).toEqual([
    '"Demo: not counted",',
    '"Watched",',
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
  ['de', '"Experte";"3 Plätze";"Sieg";"Mit Gästen";12345;87,3;"Zoë, Fuchs"'],
  ['es', '"Experto";"3 asientos";"Victoria";"Con invitados";12345;87,3;"Zoë, Zorro"'],
  ['fr', '"Expert";"3 places";"Victoire";"Avec invités";12345;87,3;"Zoë, Renard"'],
])('in %s it has that language’s words, semicolons and decimal commas', async (tag, cells) => {
  await useLanguage(tag);
  const row = await rowWith('Zoë', 87.25, computerAt('expert', 'fox'), { score: 12345 });
  expect(row).toBe(`2026-03-18 12:00:00;"Mickey Mantle";42;;${cells}`);
});

test.each([
  [99.96, '99.9'],
  [100, '100'],
  [0, '0'],
])('an accuracy of %d is written as %s', async (accuracy, cell) => {
  expect((await rowWith('Ben', accuracy)).split(',').at(-2)).toBe(cell);
});

test.each([
  ...['=1+1', '=cmd|x', '+1', '-x', '@SUM(A1)', ' @SUM(A1)', '＝1', '#N/A', 'TRUE', 'Wahr'],
  ...['Mar 5', '5 March', '5. Mrz', '5 févr.', '5 de mayo', 'Mon 5 Jan', '2026-03-17', '5 pm'],
  ...['$5', '5 €', 'EUR 5', '(5)', '5%', '3/4', '1e5', '1,5', '007', '１２'],
])('the name %j is kept from being read as anything but text', async (name) => {
  expect(await rowWith(name)).toContain(`,"'${name}"`);
});

test.each([
  ['Ben 2', '"Ben 2"'],
  ['May', '"May"'],
  ['Fox', '"Fox (guest)"'],
  [`'); DROP TABLE "a`, `"'); DROP TABLE ""a"`],
  ['a "fourré",\nb', `"a ""fourré"",\nb"`],
  ['<b>{أمل}</b>', '"<b>{أمل}</b>"'],
])('the name %j is written as %j', async (name, cell) => {
  expect(await rowWith(name)).toContain(`,"With guests",0,87.3,${cell}`);
});

test('a formula in place of a date, from a restored record, is not run', async () => {
  const { record, file } = open();
  record.save([ended('won')]);
  forge(file, 'games', () => ({ daily: '=SUM(1,2)' }));
  expect(await exported(record)).toContain(`,42,"'=SUM(1,2)",`);
});

test('an export that cannot be written names the cause', async () => {
  const { record, folder, file } = open();
  const exportTo = (target) => record.exportCsv(ALL, NOW, target);
  expect(await exportTo(path.join(folder, 'nowhere', 'a.csv'))).toEqual(refusal('not-found'));
  expect(await exportTo(folder)).toEqual(refusal('not-a-file'));
  expect(await exportTo(file)).toEqual(refusal('live-record'));
});
