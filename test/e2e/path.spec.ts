// The ladder, the streak, medals and game codes.

import fs from 'node:fs';
import { dailyNumber } from '../../shared/daily.ts';
import { rungRequest } from '../../shared/ladder.ts';
import { ended } from '../record/samples.ts';
import { App } from './support/app.ts';
import { concede, noticesOn, pickFile, recordOf, store } from './support/record.ts';
import { dealInPage } from './support/requests.ts';
import { playUntil } from './support/scenes.ts';
import { expect, test } from './support/test.ts';
import { passDays, playTask, zoneAt } from './support/today.ts';

const result = (app) => app.page.getByRole('region', { name: 'Result', exact: true });

/** A second computer, for the length of a scene. */
async function onAnother(scene) {
  const other = new App();
  try {
    await scene(other);
  } finally {
    await other.quit();
    fs.rmSync(other.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

test('a loss on the ladder offers its Review, and a win opens the next rung', async ({ app }) => {
  await app.settings({ pace: 'automatic' });
  await app.menu('Ladder');
  await app.dialog.getByText('Duck', { exact: true }).click();
  await expect(app.dialog).toContainText('Beat Hedgehog first.');
  await app.dialog.getByText('Hedgehog', { exact: true }).click();
  await app.button('Play Hedgehog').click();
  await expect(app.page.getByRole('banner')).toContainText('Rung 1 of 8');
  await concede(app);
  await expect(result(app).locator('.primary')).toHaveText('Review');

  // The same table, with a deal that Normal wins.
  await app.page.evaluate(dealInPage, { ...rungRequest('mickey-mantle', 0), deal: 2 });
  await playUntil(app, ({ phase }) => phase === 'over');
  await expect(result(app)).toContainText('Rung 1 climbed.');
  await expect(result(app).locator('.primary')).toHaveText('Next rung');
  await app.pause();
  await app.button('Next rung').click();
  await expect(app.dialog).toContainText('Carries on in the suit that was just played.');
  await expect(app.button('Play Duck')).toBeEnabled();

  await app.restart();
  await expect(app.button('Rung 2 of 8: Duck Mickey Mantle')).toBeVisible();
});

test('a streak is kept across midnight, a change of time zone and a Merge', async ({
  unlaunched: app,
}) => {
  const launchIn = (TZ) => app.launch({ env: { ...process.env, TZ } });
  const dayIn = (timeZone, days) =>
    new Date(Date.now() + days * 86_400_000).toLocaleDateString('sv', { timeZone });
  const home = zoneAt(12);
  async function keepTheDay(streak) {
    await playTask(app, 'Mickey Mantle');
    await concede(app);
    await app.button('Home').click();
    await expect(app.button('Today')).toContainText(`${streak} in a row`);
  }

  await launchIn(home);
  await keepTheDay('1 day');
  await passDays(app, 1);
  await keepTheDay('2 days');

  // Whatever the hour, one of these has another date.
  for (const zone of ['Etc/GMT-14', 'Etc/GMT+12']) {
    await app.quit();
    await launchIn(zone);
    if (dayIn(zone, 0) < dayIn(home, 0)) await passDays(app, 1);
    await app.menu('Today');
    await expect(app.dialog).toContainText('2 days in a row');
  }

  await app.page.keyboard.press('Escape');
  await onAnother(async (other) => {
    const daily = dayIn(home, -1);
    store(other, [ended('lost', { daily, deal: dailyNumber('daily', daily) })]);
    await pickFile(app, recordOf(other));
    await app.menu('Restore');
    await app.button('Merge').click();
    await expect(app.button('Today')).toContainText('3 days in a row');
  });
});

test('a past day is played from the calendar, and marked as late', async ({ app }) => {
  await app.menu('Today');
  await app.button('Previous month').click();
  await app.dialog.getByText('15', { exact: true }).click();
  await app.button('Play: Mille Bornes').click();
  await expect(app.page.getByRole('banner')).toContainText(/\d{6}15 · Played late/);
  await concede(app);
  await app.menu('Today');
  await expect(app.dialog).toContainText('No streak yet');
  await app.button('Previous month').click();
  await expect(app.page.getByRole('button', { name: /15.*played late/ })).toBeVisible();
});

test('an ending shows a new medal once, and the page has them all', async ({ unlaunched: app }) => {
  store(app, [ended('won', { tallies: { winsWithoutSeven: 1 } })]);
  await app.launch();
  for (const times of [1, 0]) {
    await app.deal('malatro', { mode: 'classic' });
    await concede(app);
    await expect(result(app).getByText('New medal: Who needs sevens?')).toHaveCount(times);
  }
  await app.menu('Medals');
  const medal = (name) => app.dialog.getByRole('listitem').filter({ hasText: name });
  await expect(medal('Who needs sevens?')).toContainText('Earned');
  await expect(medal('All-rounder')).toContainText('1 of 3');
  await expect(app.dialog.locator('li:not(:has(svg path))')).toHaveCount(0);
});

test('a game code carries a game to a second record', async ({ app }) => {
  const options = { rules: 'standard', players: 3, length: 'race' };
  await app.deal('mille-bornes', options, { deal: 4713, level: 'expert' });
  await concede(app);
  await app.pause();
  await app.button('Copy Game Code').click();
  await expect(noticesOn(app.page)).toContainText('Copied PLR-');
  const [code] = (await noticesOn(app.page).innerText()).match(/PLR[\w-]+/);
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(code);

  await onAnother(async (other) => {
    await other.launch();
    await other.button('Play Malatro').click();
    const box = other.page.getByRole('textbox', { name: 'Deal number' });
    await box.fill(code.slice(0, -1));
    await box.press('Enter');
    await expect(other.dialog).toContainText('mistyped or cut short');
    await box.fill(`Beat this: ${code.toLowerCase()}. Good luck!`);
    await other.button('Deal').click();
    await other.moveBox.waitFor();
    const { game, deal, seats } = await app.table();
    expect(await other.table()).toMatchObject({ game, options, deal, seats });
  });
});

test('the computers have faces and a word to say, unless that is switched off', async ({ app }) => {
  const remark = app.page.locator('.remark');
  for (const reactions of [true, false]) {
    await app.settings({ reactions, pace: 'automatic' });
    await app.deal('mickey-mantle', { computers: 2 }, { level: 'normal' });
    await expect(app.page.locator('.board')).toContainText(/Badger.*Hare/s);
    await playUntil(app, ({ phase }) => phase === 'over');
    await app.button('Play again').waitFor();
    await expect(remark).toHaveCount(Number(reactions));
  }
});

test('arrow keys move between the tiles at Home', async ({ app }) => {
  await expect(app.button('Play Mickey Mantle')).toBeFocused();
  for (const [key, name] of [
    ['ArrowRight', 'Play Mille Bornes'],
    ['ArrowRight', 'Play Malatro'],
    ['ArrowDown', 'Learn to play Malatro'],
    ['ArrowLeft', 'Learn to play Mille Bornes'],
  ]) {
    await app.page.keyboard.press(key);
    await expect(app.button(name)).toBeFocused();
  }
});
