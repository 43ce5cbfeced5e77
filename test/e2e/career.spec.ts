import { NEWEST_EDITION, PLAIN_RUN } from '../../shared/games/malatro/info.ts';
import { say } from '../../shared/words/index.ts';
import { playing } from '../record/samples.ts';
import { pastRun } from '../progress/runs.ts';
import { aboutToWin } from './support/career-scenes.ts';
import { store, concede } from './support/record.ts';
import { playUntil } from './support/scenes.ts';
import { expect, test } from './support/test.ts';
import { playTask, taskOfToday } from './support/today.ts';

const radio = (app, name) => app.dialog.getByRole('radio', { name, exact: true });

test('New Game deals only what is unlocked, in the newest edition', async ({ unlaunched: app }) => {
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
    sets: [],
  });

  await app.settings({ unlockAll: true });
  await radio(app, 'Witch’s Deck').check();
  await radio(app, 'Crown Stake').check();
  expect(await dealt()).toEqual({ mode: 'run', edition: NEWEST_EDITION, deck: 'witch', stake: 6 });

  await app.settings({ unlockAll: false });
  await app.page.keyboard.press('Escape');
  await app.menu('New Game');
  await expect(radio(app, 'Plain Deck')).toBeChecked();

  await radio(app, 'Challenge').check();
  await radio(app, 'Gold Rush, locked').check();
  await expect(app.dialog).toContainText('To unlock it: Win 2 more challenges');
  await expect(app.button('Deal')).toBeDisabled();
  await radio(app, 'Small Talk').check();
  expect(await dealt()).toEqual({ mode: 'run', edition: NEWEST_EDITION, challenge: 'small-talk' });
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
  await radio(app, 'Decks').check();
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

test('a first Run marks what is new, opens a set, and Play again has that set', async ({ app }) => {
  await app.button('Play Malatro').click();
  await radio(app, 'Run').check();
  await radio(app, 'Plain Deck').waitFor();
  await app.page.getByRole('textbox', { name: 'Deal number' }).fill('1');
  await app.button('Deal').click();
  const marks = app.page.locator('.board').getByText('New', { exact: true });
  await expect(marks).toHaveCount(2);
  expect((await app.table()).options.sets).toEqual([]);

  await playUntil(app, ({ view }) => view.phase === 'shop');
  await expect(app.page.locator('.ware').first()).toContainText('New');
  await expect(app.page.locator('.board')).toContainText(/Last play \+\d/);
  await concede(app);
  const result = app.page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText(/Unlocked: the Tricksters set.*Nearest: /s);

  await app.pause();
  await app.button('Replay these cards').click();
  await expect(app.button('Play this blind')).toBeVisible();
  await expect(marks).toHaveCount(0);
  await concede(app);
  await app.pause();
  await app.button('Play again').click();
  await expect.poll(async () => (await app.table()).options.sets).toEqual(['tricksters']);

  await app.menu('Collection');
  const set = (name) => app.dialog.getByRole('listitem').filter({ hasText: name });
  await expect(set('Card Sharps')).toContainText('Your best: 13 of 24');
  await expect(set('Tricksters')).not.toContainText('To unlock it');
});

test('two slow Enters do not leave a shop unseen', async ({ app }) => {
  await app.deal('malatro', { ...PLAIN_RUN, target: 1 });
  for (const move of ['begin', 'play 0']) await app.move(move);
  const phases = [];
  for (let presses = 0; presses < 3; presses++) {
    await app.pause();
    await app.page.clock.fastForward(5000);
    const { revision } = await app.table();
    await app.page.keyboard.press('Enter');
    if (presses === 1) await expect(app.refusal).toContainText('Have a look first');
    else await expect.poll(async () => (await app.table()).revision).not.toBe(revision);
    phases.push((await app.table()).view.phase);
  }
  expect(phases).toEqual(['shop', 'shop', 'blind']);
});

test('a boss arrives with its rule, holds up no move, and leaves a still table', async ({
  app,
}) => {
  await app.deal('malatro', { ...PLAIN_RUN, target: 1 });
  for (const move of ['skip', 'skip']) {
    await app.move(move);
    if ((await app.table()).view.phase === 'pack') await app.move('pass');
  }
  await app.settings({ speed: 'slow' });
  await app.move('begin');
  const { name, text } = (await app.table()).view.run.blind.boss;
  const entrance = app.page.locator('.board div.boss[aria-hidden]');
  await expect(entrance).toContainText(say(name) + say(text));
  await app.page
    .locator('[data-hand-card]')
    .first()
    .click({ position: { x: 10, y: 15 } });
  await expect(app.page.locator('[data-hand-card].selected')).toHaveCount(1);
  await expect(entrance).toBeHidden();
  await app.still();
});
