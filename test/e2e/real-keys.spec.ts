import { expectFocused, test } from './support/desktop.ts';
import { beginGame } from './support/record.ts';
import { expect } from './support/test.ts';

const HOLD_MS = 2000;

const positionOf = async (app) => {
  const { revision, flags } = await app.table();
  return { revision, flags };
};

/** Presses keys that must do nothing, and gives them time to do it. */
async function expectIdle(app, desktop, ...strokes) {
  const before = await positionOf(app);
  for (const keys of strokes) desktop.press(keys);
  await app.pause();
  expect(await positionOf(app)).toEqual(before);
}

test('Ctrl+Z undoes typing, and with the box empty the game', async ({ app, desktop }) => {
  await beginGame(app);
  await app.moveBox.click();
  desktop.press('7');
  desktop.press('X');
  await expect(app.moveBox).toHaveValue('7x');
  await expectIdle(app, desktop, 'Ctrl+Z');
  await expect(app.moveBox).toHaveValue('');

  // On macOS a key that the page leaves alone goes on to the menu.
  desktop.press('7');
  await expect(app.moveBox).toHaveValue('7');
  await app.menu('Undo');
  await expect(app.moveBox).toHaveValue('');
  expect((await app.table()).flags).toEqual([]);

  desktop.press('Ctrl+Z');
  await expect.poll(() => app.table()).toMatchObject({ flags: ['undo'], canRedo: true });
});

test('no shortcut reaches the game from a dialog or from Statistics', async ({ app, desktop }) => {
  await app.deal('malatro', { mode: 'run', target: 1e9 });
  await app.move('discard 0');
  const openers = [
    ...['New Game', 'Concede', 'Settings', 'About'].map((item) => () => app.menu(item)),
    () => app.page.getByRole('button', { name: /^Deck/ }).click(),
  ];
  for (const open of openers) {
    await open();
    await app.dialog.waitFor();
    await app.menu('Random Card');
    await expectIdle(app, desktop, 'Ctrl+Z', 'Ctrl+R', 'Ctrl+I');
    await app.page.keyboard.press('Escape');
    await app.dialog.waitFor({ state: 'detached' });
  }

  await expectFocused(app, await app.openStatistics());
  await expectIdle(app, desktop, 'Ctrl+Z', 'Ctrl+R');
  expect((await app.table()).log).toHaveLength(2);
  desktop.press('Ctrl+,');
  await expect(app.page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});

test('in Russian, holding Ctrl+R plays one card', async ({ app, desktop }) => {
  desktop.setLayout('ru');
  await app.deal('mickey-mantle', { computers: 3, first: 0 });
  desktop.down('Ctrl+R');
  await expect(app.refusal).toContainText('Holding a key');
  await app.page.waitForTimeout(HOLD_MS);
  desktop.up('Ctrl+R');
  expect((await app.settled()).view.counts[0]).toBe(12);

  // The layout is really in force.
  await app.moveBox.click();
  desktop.press('R');
  await expect(app.moveBox).toHaveValue('к');
});

for (const [layout, undo, redo, slash] of [
  ['ru', 'Ctrl+Z', 'Ctrl+Y', 'Ctrl+/'],
  ['fr', 'Ctrl+W', 'Ctrl+Y', 'Ctrl+Shift+.'],
  ['de', 'Ctrl+Y', 'Ctrl+Z', 'Ctrl+Shift+7'],
]) {
  test(`Undo, Redo and the list of shortcuts work in the ${layout} layout`, async ({
    app,
    desktop,
  }) => {
    desktop.setLayout(layout);
    await beginGame(app);
    desktop.press(undo);
    await expect.poll(async () => (await app.table()).canRedo).toBe(true);
    desktop.press(redo);
    await expect.poll(async () => (await app.table()).canRedo).toBe(false);
    desktop.press(slash);
    await expect(app.page.getByRole('dialog', { name: 'Keyboard Shortcuts' })).toBeVisible();
  });
}
