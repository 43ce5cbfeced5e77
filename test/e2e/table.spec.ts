// What every table has around its board: the log, the pace, notices and the ending.
import path from 'node:path';
import { inStoppedTime } from './support/clock.ts';
import { pickFile } from './support/record.ts';
import { playUntil, showHint } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const region = (app, name) => app.page.getByRole('region', { name, exact: true });
const turnByTurn = (within) => within.getByRole('switch', { name: 'Turn by turn' });
const boardBox = (app) => app.page.locator('.board').boundingBox();
const nameplate = (app, name) =>
  app.page.locator('.board p', { has: app.page.getByText(name, { exact: true }) });

test('the log folds for each game, and the table still shows the last play', async ({ app }) => {
  await app.settings({ tips: false });
  await app.deal('malatro', { mode: 'classic' });
  await expect(app.button('Log')).toHaveAttribute('aria-expanded', 'false');
  await expect(region(app, 'Log')).toBeHidden();

  await app.deal('mille-bornes', { rules: 'jamb', first: 0 }, { deal: 8 });
  await expect(region(app, 'Log')).toBeVisible();
  const narrow = await boardBox(app);
  await app.button('Log').click();
  await expect(region(app, 'Log')).toBeHidden();
  expect((await boardBox(app)).width).toBeGreaterThan(narrow.width);
  await app.settled();
  await showHint(app);
  await region(app, 'Hint').getByRole('button', { name: 'Close' }).click();
  await expect(region(app, 'Hint')).toBeHidden();
  await showHint(app);
  await app.move('play roll');
  await expect(app.page.locator('.board').getByText('Duck plays Accident')).toBeVisible();

  await app.restart();
  await expect(app.button('Log')).toHaveAttribute('aria-expanded', 'false');
  await app.deal('mickey-mantle', { computers: 3 });
  await expect(region(app, 'Log')).toBeVisible();
});

test('the pace is chosen in New Game or at the table, for that game alone', async ({ app }) => {
  await app.button('Play Mille Bornes').click();
  await expect(turnByTurn(app.dialog)).not.toBeChecked();
  await turnByTurn(app.dialog).click();
  await app.page.getByRole('radio', { name: 'Mickey Mantle' }).check();
  await expect(turnByTurn(app.dialog)).toBeChecked();
  await expect(app.page.getByRole('radio', { name: '4 computers' })).toHaveAccessibleDescription(
    /You watch/,
  );
  await turnByTurn(app.dialog).click();
  await app.button('Deal').click();
  await expect(turnByTurn(app.page.getByRole('contentinfo'))).not.toBeChecked();

  await app.deal('mille-bornes', { rules: 'jamb', first: 0 });
  await app.page.getByRole('heading', { name: 'Mille Bornes' }).waitFor();
  await expect(turnByTurn(app.page)).not.toBeChecked();
  await turnByTurn(app.page).click();
  await expect(turnByTurn(app.page)).toBeChecked();
  expect((await app.request('hello')).settings.paces).toEqual({
    'mickey-mantle': 'automatic',
    'mille-bornes': 'stepped',
  });
});

test('a skip rules cards out, waits for Enter, and then leaves the nameplate', async ({ app }) => {
  await app.deal('mickey-mantle', { computers: 3 });
  await playUntil(app, ({ view, phase }) => phase === 'deciding' && view.history.length >= 24);
  await app.button('Cards they cannot have').click();
  await expect(app.page.locator('.board').getByText(/^Duck has no/)).toHaveText(
    'Duck has no 5♣, 5♦, 8♦, 5♠ or 8♠.',
  );
  expect((await app.table()).flags).toEqual([]);

  await playUntil(app, ({ legalMoves }) => legalMoves.includes('skip'));
  await expect(app.page.getByRole('contentinfo')).toContainText('Press Enter to skip.');
  await app.page.keyboard.press('Enter');
  await expect(nameplate(app, 'You')).toContainText('skipped');
  await app.page.keyboard.press('Enter');
  await expect(nameplate(app, 'You')).not.toContainText('skipped');
});

test('View Score is offered at home and in Mille Bornes, and nowhere else', async ({ app }) => {
  const isEnabled = () =>
    app.electron.evaluate(({ Menu }) =>
      ['view-score', 'reset-score'].map(
        (id) => Menu.getApplicationMenu().getMenuItemById(id).enabled,
      ),
    );
  expect(await isEnabled()).toEqual([true, true]);

  await app.deal('malatro', { mode: 'run' });
  expect(await isEnabled()).toEqual([false, false]);
  await expect(app.page.getByRole('button', { name: /^Play/ })).toHaveCount(1);
  await app.page.keyboard.press('ControlOrMeta+E');
  await expect(app.refusal).toContainText('keeps no score sheet');

  await app.deal('mille-bornes', { rules: 'jamb' });
  expect(await isEnabled()).toEqual([true, true]);
  await region(app, 'Match').getByRole('button').click();
  await app.dialog.getByRole('button', { name: 'Reset Score' }).click();
  await expect(app.page.getByRole('alertdialog')).toHaveAccessibleDescription(/goes back to 0/);
});

test('a success takes no room from the table, and goes by itself', async ({ app }) => {
  await app.deal('mickey-mantle', { computers: 3, first: 0 });
  const before = await boardBox(app);
  await inStoppedTime(app.page, async (wait) => {
    for (const name of ['one.db', 'two.db']) {
      await pickFile(app, path.join(app.folder, name));
      await app.request('back-up');
    }
    await expect(region(app, 'Notices').getByRole('paragraph')).toHaveText([/two\.db/]);
    expect(await boardBox(app)).toEqual(before);
    await wait(6500);
    await expect(region(app, 'Notices')).toBeEmpty();
  });
});

test('an ending lies beside the board, and says what it did to the record', async ({ app }) => {
  const result = region(app, 'Result');
  for (const [target, news] of [
    [1, 'Your first win'],
    [1, '2 wins in a row: your longest yet'],
    [1e9, 'That ends a streak of 2'],
  ]) {
    await app.deal('malatro', { mode: 'classic', target });
    await result.waitFor({ state: 'hidden' });
    await app.playToEnd();
    await expect(result.getByRole('list', { name: 'Your record' })).toContainText(news);
    await expect(result.locator('svg')).toHaveCount(target === 1 ? 1 : 0);
  }
  const board = await boardBox(app);
  expect((await result.boundingBox()).x).toBeGreaterThanOrEqual(board.x + board.width);
});

test('a game’s screen is loaded only when it is needed', async ({ app }) => {
  const screens = [];
  app.page.on('request', (request) =>
    screens.push(...(request.url().match(/screen-.*\.js/) ?? [])),
  );
  await app.page.reload();
  await app.page.locator('svg.card').first().waitFor();
  expect(screens).toEqual([]);
  await app.deal('mille-bornes', { rules: 'jamb' });
  expect(screens).toHaveLength(1);
});
