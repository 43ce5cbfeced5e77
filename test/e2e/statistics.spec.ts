import fs from 'node:fs';
import path from 'node:path';
import { COACH_VERSION } from '../../shared/analysis.ts';
import { localDay } from '../../shared/record.ts';
import { analysed, computerAt, ended, endedWith, guestNamed, seatOf } from '../record/samples.ts';
import { violationsOn } from './support/axe.ts';
import {
  backupsOf,
  beginGame,
  concede,
  expectFigures,
  expectPosition,
  noticesOn,
  pickFile,
  recordOf,
  resultsIn,
  store,
} from './support/record.ts';
import { expect, test } from './support/test.ts';
import { playTask, zoneAt } from './support/today.ts';

const DAY_MS = 86_400_000;

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const historyRows = (page) => region(page, 'History').locator('tbody tr');

/** 60 old wins at Easy, then this week: a loss with undo, an abandoned game and two wins. */
function storeSeason(app) {
  const ago = (days) => Date.now() - days * DAY_MS;
  const old = (deal) => ended('won', { deal, level: 'easy', endedAt: ago(100) + deal });
  store(app, [
    ...Array.from({ length: 60 }, (_, index) => old(1000 + index)),
    ended('lost', { deal: 1, score: 7, endedAt: ago(5), flags: ['undo', 'seen'] }),
    ended('abandoned', { deal: 2, score: 9, endedAt: ago(4) }),
    ended('won', { deal: 3, endedAt: ago(3), level: 'expert', options: { computers: 2 } }),
    ended('won', { deal: 4, endedAt: ago(2), flags: ['cheats', 'hints'] }),
  ]);
}

test('the window invites a first game, and follows each result as it comes', async ({ app }) => {
  const page = await app.openStatistics();
  await expectFigures(page, { Played: 0, Won: 0, Lost: 0, Abandoned: 0 });
  await expectFigures(page, { 'Total cards left': 0, 'Average cards left': '–' });
  const text = await page.locator('body').innerText();
  expect(text.match(/(played|won|lost).*/gi).slice(0, 3)).toEqual(['Played 0', 'Won 0', 'Lost 0']);

  await page.getByRole('radio', { name: 'Malatro' }).check();
  await expectFigures(page, { 'Rounds won': 0, 'Best play': '–' });
  await expect(page.getByRole('combobox', { name: 'Level' })).toBeHidden();
  await button(page, 'Start a game').click();
  await expect(app.page.getByRole('radio', { name: 'Malatro' })).toBeChecked();
  await app.page.keyboard.press('Escape');
  await page.getByRole('radio', { name: 'Mickey Mantle' }).check();

  await beginGame(app, 11);
  await beginGame(app, 12);
  await expectFigures(page, { Played: 0, Abandoned: 1 });

  const left = (await app.table()).view.counts[0];
  await concede(app);
  await expectFigures(page, { Played: 1, Won: 0, Lost: 1, 'Total cards left': left });
  await expect(historyRows(page)).toHaveText([/Loss.*12.*Conceded/s, /Abandoned.*11/s]);

  await button(historyRows(page).first(), 'Review').click();
  await expect(app.page.getByRole('slider')).toBeVisible();
  expect((await app.request('hello')).screen).toMatchObject({ deal: 12 });

  await button(historyRows(page).last(), 'Play this deal again').click();
  await expect(app.moveBox).toBeVisible();
  expect(await app.table()).toMatchObject({ deal: 11, flags: ['seen'] });
  expect((await app.table()).seats[1]).toEqual({ kind: 'computer', level: 'easy' });

  await app.deal('malatro', { mode: 'classic' });
  await app.closeWindow(page);
  const reopened = await app.openStatistics();
  await expect(reopened.getByRole('radio', { name: 'Malatro' })).toBeChecked();
});

test('filters narrow the figures, the charts and the history alike', async ({
  unlaunched: app,
}) => {
  storeSeason(app);
  await app.launch();
  const page = await app.openStatistics();
  await expectFigures(page, { Played: 63, Won: 62, Lost: 1, Abandoned: 1, Streak: 2 });
  await expectFigures(page, { 'Average cards left': 0.11, 'Win rate': '98%' });
  await expect(page.getByText('Your best is 60')).toBeVisible();
  await expect(region(page, 'By level').getByRole('row')).toHaveText([
    /Level/,
    /Easy.*100%.*60 of 60/s,
    /Normal.*50%.*1 of 2/s,
    /Expert.*100%.*1 of 1/s,
  ]);
  await expect(region(page, 'By table size')).toContainText(/3 seats.*1 of 1.*4 seats.*61 of 62/s);

  await expect(historyRows(page)).toHaveCount(50);
  await expect(historyRows(page).first()).toContainText(/Cheats.*Hints used/s);
  await expect(historyRows(page).nth(3)).toContainText(/Undo used.*Deal seen before/s);
  await button(page, 'Older games').click();
  await expect(historyRows(page)).toHaveCount(14);
  await expect(historyRows(page).last()).toContainText('1000');

  await page.getByLabel('Period').selectOption('Last 7 days');
  await expectFigures(page, { Played: 3, Won: 2, 'Total cards left': 7 });
  await expect(historyRows(page)).toHaveCount(4);
  const scores = region(page, 'Cards left at the end');
  await scores.getByText('Show the numbers').click();
  await expect(scores.locator('tbody td')).toHaveText([...'20000001']);

  await page.getByLabel('Unassisted games only').check();
  await expectFigures(page, { Played: 1, Lost: 0 });
  await expect(page.getByText('Unassisted games finished, last 7 days')).toBeVisible();
  await page.getByRole('combobox', { name: 'Level' }).selectOption('Easy');
  await expectFigures(page, { Played: 0 });
  await button(page, 'Show all games').click();
  await expectFigures(page, { Played: 63 });

  await page.getByLabel('Period').selectOption('Today');
  await app.closeWindow(page);
  await expectFigures(await app.openStatistics(), { Played: 63 });
});

test('guests, characters and accuracy show in the smallest window', async ({ unlaunched: app }) => {
  const guest = guestNamed('<b>{Ann}</b>WWWWWWWWWWWW');
  const table = [seatOf(guest), computerAt('expert', 'fox')];
  const ago = (days) => ({ endedAt: Date.now() - days * DAY_MS });
  const games = [
    ended('won', ago(3)),
    endedWith(
      table,
      'lost',
      [
        [guest.id, 'ahead'],
        ['fox', 'behind'],
      ],
      ago(2),
    ),
    endedWith(
      table,
      'won',
      [
        [guest.id, 'won-with'],
        ['fox', 'ahead'],
      ],
      ago(1),
    ),
  ];
  const verdict = (place) => analysed(70 + 10 * place, [], COACH_VERSION);
  const analyses = Object.fromEntries(games.map(({ id }, place) => [id, verdict(place)]));
  store(app, games, { guests: [guest], analyses });
  await app.launch();
  const page = await app.openStatistics();
  await app.resize(760, 520, page);

  const lines = region(page, 'Head to head').locator('tbody tr');
  await expect(lines.getByRole('rowheader')).toContainText([guest.name, 'Fox', guest.name]);
  await expect(lines.nth(1).getByRole('cell')).toHaveText(['50%', '2', '1', '1', '0']);
  await expect(region(page, 'Accuracy over time')).toContainText('80 out of 100 in 3 games');
  await expect(historyRows(page).first()).toContainText(/90.*With <b>.* and Fox.*With guests/s);
  expect(await violationsOn(page)).toEqual([]);
  for (const part of [page.getByRole('main'), region(page, 'History')]) {
    expect(await part.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  }

  await page.getByRole('combobox', { name: 'Table size' }).selectOption('3 seats');
  await expectFigures(page, { Played: 2 });
  await page.getByLabel('Leave out games with guests').check();
  await button(page, 'Show all games').click();
  await page.getByLabel('Leave out games with guests').check();
  await expectFigures(page, { Played: 1 });
  await expect(region(page, 'Accuracy over time')).toContainText('70 out of 100 in 1 game');
  await expect(historyRows(page)).toHaveCount(1);
});

test('the window is accessible and fits, in every theme', async ({ unlaunched: app }) => {
  storeSeason(app);
  await app.launch();
  const page = await app.openStatistics();
  await app.resize(760, 520, page);
  await page.getByLabel('Period').selectOption('Last 7 days');
  await expect(historyRows(page)).toHaveCount(4);
  await page.getByText('Show the numbers').first().click();

  for (const look of [
    { theme: 'light' },
    { theme: 'dark' },
    { theme: 'light', highContrast: true, textSize: 'largest' },
  ]) {
    await app.settings({ ...look, speed: 'instant' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', look.theme);
    expect(await violationsOn(page)).toEqual([]);
    const spills = (element) => element.scrollWidth > element.clientWidth;
    expect(await page.getByRole('main').evaluate(spills)).toBe(false);
  }
});

test('the daily deal comes from the date, and only its first attempt counts', async ({
  unlaunched: app,
}) => {
  // About noon, so that the day cannot turn during the test.
  const TZ = zoneAt(12);
  const day = (ago) =>
    new Date(Date.now() - ago * DAY_MS).toLocaleDateString('sv', { timeZone: TZ });
  store(
    app,
    [2, 1].map((ago) => ended('won', { daily: day(ago), endedAt: Date.now() - ago * DAY_MS })),
  );
  await app.launch({ env: { ...process.env, TZ } });
  const page = await app.openStatistics();
  await expectFigures(page, { 'Daily streak': 2 });

  await playTask(app, 'Mickey Mantle');
  await expect(page.getByText('Today’s deal is under way')).toBeVisible();
  expect(await app.table()).toMatchObject({
    daily: day(0),
    deal: Number(day(0).replace(/-/g, '')),
  });
  await concede(app);
  await expectFigures(page, { 'Daily streak': 0, Lost: 1 });

  await playTask(app, 'Mickey Mantle');
  await concede(app);
  await expect(historyRows(page).first()).toContainText(/Daily deal.*seen before/s);
  await expect(page.getByText('Your best is 2. Today’s deal got away')).toBeVisible();
});

test('the history is exported as filtered, and cleared only after a yes', async ({
  unlaunched: app,
}) => {
  storeSeason(app);
  await app.launch();
  const table = await beginGame(app);
  const page = await app.openStatistics();
  await page.getByLabel('Period').selectOption('Last 7 days');

  await pickFile(app, path.join(app.folder, 'nowhere', 'history.csv'));
  await button(page, 'Export CSV').click();
  await expect(noticesOn(page)).toContainText('does not exist. Nothing was exported.');

  const file = path.join(app.folder, 'history.csv');
  await pickFile(app, file);
  await button(page, 'Export CSV').click();
  await expect(noticesOn(page)).toContainText(`The history is saved in ${file}`);
  const lines = fs.readFileSync(file, 'utf8').split('\r\n');
  expect(lines).toHaveLength(6);
  expect(lines[0]).toMatch(/^\uFEFF"Ended","Game","Deal"/);
  expect(lines[4]).toContain(localDay(Date.now() - 5 * DAY_MS));
  expect(lines[4]).toContain(
    ',"Mickey Mantle",1,,"Normal","4 seats","Loss","Undo used, Deal seen before",7',
  );

  await button(page, 'Clear the record').click();
  await button(page, 'Cancel').click();
  expect(resultsIn(recordOf(app))).toBe(64);

  await button(page, 'Clear the record').click();
  await button(page, 'Clear').click();
  await expect(noticesOn(page)).toContainText('The record is cleared');
  await expectFigures(page, { Played: 0 });
  await expect(historyRows(page)).toHaveCount(0);
  expect(backupsOf(app, 'before-clear').map(resultsIn)).toEqual([64]);
  await expectPosition(app, table);
});
