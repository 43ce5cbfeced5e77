import { NEWEST_EDITION } from '../../shared/games/malatro/info.ts';
import { playing } from '../record/samples.ts';
import { pastRun } from '../progress/runs.ts';
import { aboutToWin } from './support/career-scenes.ts';
import { store } from './support/record.ts';
import { expect, test } from './support/test.ts';
import { playTask, taskOfToday } from './support/today.ts';

const radio = (app, name) => app.dialog.getByRole('radio', { name, exact: true });

test('New Game deals only what is unlocked, and keeps the first edition under More', async ({
  unlaunched: app,
}) => {
  store(app, [pastRun('won')]);
  await app.launch();
  const setUps = { malatro: { options: { mode: 'run' }, level: 'normal' } };
  await app.settings({ speed: 'instant', muted: true, setUps, lastGame: 'malatro' });
  async function dealt() {
    await app.button('Deal').click();
    await app.moveBox.waitFor();
    const { options } = await app.table();
    await app.act({ type: 'concede' });
    await app.menu('Home');
    await app.button('Play Malatro').waitFor();
    await app.menu('New Game');
    return options;
  }

  await app.menu('New Game');
  await radio(app, 'Witch’s Deck, locked').check();
  await expect(app.dialog).toContainText(/Witch’s Deck is locked. To unlock it: Use \d+ charms/);
  await app.page.keyboard.press('Enter');
  await expect(app.button('Deal')).toBeDisabled();
  await radio(app, 'Plain Deck').check();
  await radio(app, 'Copper Stake').check();
  await expect(radio(app, 'Silver Stake, locked')).toBeVisible();
  await radio(app, 'Plodder’s Deck').check();
  expect(await dealt()).toEqual({
    mode: 'run',
    edition: NEWEST_EDITION,
    deck: 'plodder',
    stake: 1,
  });

  await app.settings({ unlockAll: true });
  await radio(app, 'Witch’s Deck').check();
  await radio(app, 'Crown Stake').check();
  expect(await dealt()).toMatchObject({ deck: 'witch', stake: 6 });

  await app.settings({ unlockAll: false });
  await app.page.keyboard.press('Escape');
  await app.menu('New Game');
  await expect(radio(app, 'Plain Deck')).toBeChecked();
  await app.dialog.getByText('More', { exact: true }).click();
  await app.page.getByRole('switch', { name: 'First edition' }).check();
  expect(await dealt()).toEqual({ mode: 'run', edition: 1 });
  await expect(app.page.getByRole('switch', { name: 'First edition' })).toBeChecked();
});

test('a Run leads to an unlock, Endless, the Collection, the history and the daily Run', async ({
  unlaunched: app,
}) => {
  const { run, move: winning } = aboutToWin();
  store(app, [playing(run)]);
  await app.launch();
  await app.settings({ speed: 'instant', muted: true, lastGame: 'malatro' });
  await app.button('Continue Malatro').click();
  await app.moveBox.waitFor();
  await app.move(winning);
  const result = app.page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText(/Unlocked: .*Piquet Deck/);
  await app.button('Endless').click();
  await expect(app.page.getByRole('banner')).toContainText('Endless: your win stands');
  for (const move of ['collect', 'begin']) await app.move(move);
  await app.act({ type: 'concede' });
  await expect(result).toContainText(/ante 9.*neither a win nor a loss/s);

  await app.menu('Home');
  await app.button('Collection').click();
  const shelf = app.dialog.getByRole('listitem');
  await expect(shelf.filter({ hasText: 'Piquet Deck' })).toContainText('Not played yet');
  await expect(shelf.filter({ hasText: 'Masquerade Deck' })).toContainText('To unlock it');
  await radio(app, 'Bosses').check();
  await expect(shelf.filter({ hasText: 'Faced once' })).toHaveCount(8);
  await app.page.keyboard.press('Escape');

  await playTask(app, 'Malatro, Run');
  await expect(app.page.getByRole('banner')).toContainText(/Daily\s12\d{7}/);
  await app.menu('Home');
  await expect(await taskOfToday(app, 'Malatro, Run')).toContainText('Continue');
  await app.page.keyboard.press('Escape');

  const rows = (await app.openStatistics())
    .getByRole('region', { name: 'History' })
    .getByRole('row');
  await expect(rows).toContainText([/Endless.*Ante 9, best play/s, /Win.*Ante 8, best play/s]);
});
