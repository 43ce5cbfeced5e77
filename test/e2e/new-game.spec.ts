// What the dialogs around a deal say, and what they keep.
import { expect, test } from './support/test.ts';

const seat = (app, number) => app.dialog.getByRole('combobox', { name: `Seat ${number}` });

test('the note on cheats follows who sits at the table', async ({ app }) => {
  await app.menu('New Game with Cheats');
  await expect(app.dialog).toContainText('never to a computer. The game counts, and is marked.');
  await app.dialog.getByRole('radio', { name: '4 computers' }).check();
  await expect(app.dialog).toContainText('never to a computer. The game is marked.');

  await app.button('Custom table').click();
  await seat(app, 2).selectOption('New guest');
  await expect(app.dialog).toContainText('curtain sees every hand. The game counts');
  await seat(app, 1).selectOption('New guest');
  await expect(app.dialog).toContainText('curtain sees every hand. The game is marked.');
});

test('View Score says that a larger table adds nothing to the high score', async ({ app }) => {
  await app.deal('mille-bornes', { rules: 'standard', players: 3 });
  await app.menu('View Score');
  await expect(app.dialog).toContainText(/two-player hands.*Larger tables add nothing/);
});
