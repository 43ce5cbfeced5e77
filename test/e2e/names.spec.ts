import { randomUUID } from 'node:crypto';
import { BEN, CARA, OWNER } from '../play/company.ts';
import { expect, test } from './support/shared-launch.ts';

const boxOf = (app, name) => app.page.getByRole('textbox', { name, exact: true });
const question = (app) => app.page.getByRole('alertdialog');

test('a character’s name is refused in any language, and one’s own is cleared', async ({ app }) => {
  await app.request('names', [
    { guest: null, name: 'Ann' },
    { guest: BEN.guest, name: 'Ben' },
  ]);
  await app.menu('Names');
  await boxOf(app, 'Your name').fill('');
  await boxOf(app, 'New name for Ben').fill('Renard');
  await app.button('Save').click();
  await expect(app.dialog.getByRole('alert')).toContainText('The game uses that name itself');
  await expect(boxOf(app, 'New name for Ben')).toBeFocused();

  await app.page.keyboard.type(' B\n');
  await expect(app.dialog).toHaveCount(0);
  expect(await app.request('hello')).toMatchObject({
    settings: { name: '' },
    guests: [{ name: 'Renard B' }],
  });
});

test('a guest is removed only after a yes, and leaves all but their games', async ({ app }) => {
  const table = { options: { seats: 3, first: 1 }, seats: [OWNER, BEN, CARA] };
  await app.request('names', [
    { guest: BEN.guest, name: 'Ben' },
    { guest: CARA.guest, name: 'Cara' },
  ]);
  await app.settings({ tables: { 'mickey-mantle': table } });
  await app.deal('mickey-mantle', table.options, { seats: table.seats });

  await app.menu('Names');
  await app.button('Remove Ben').press('Enter');
  await expect(question(app).getByRole('button', { name: 'Cancel' })).toBeFocused();
  await app.page.keyboard.press('Enter');
  await expect(app.button('Remove Ben')).toBeFocused();

  await app.page.keyboard.press('Enter');
  await question(app).getByRole('button', { name: 'Remove' }).press('Enter');
  await expect(boxOf(app, 'New name for Ben')).toHaveCount(0);
  await expect(boxOf(app, 'Your name')).toBeFocused();
  await expect(app.dialog.locator('[aria-live]')).toContainText('Ben is removed.');
  await app.button('Cancel').click();
  await expect(app.page.getByRole('region', { name: 'Pass the computer to Ben' })).toBeVisible();

  await app.menu('New Game');
  await app.button('Custom table').click();
  await expect(app.dialog.locator('li option:checked')).toHaveText(['You', /Badger/, 'Cara']);
  await expect(app.dialog.getByRole('option', { name: 'Ben' })).toHaveCount(0);
});

test('a key takes no noticeable time among 500 guests', async ({ app }) => {
  // In tens, since a request has a limit.
  for (let tens = 0; tens < 50; tens++) {
    const guest = (_, ones) => ({ guest: randomUUID(), name: `Player ${tens}${ones}` });
    await app.request('names', Array.from({ length: 10 }, guest));
  }
  await app.menu('Names');
  const box = boxOf(app, 'New name for Player 00');
  await box.press('End');
  const start = performance.now();
  await app.page.keyboard.type(' the Younger');
  await expect(box).toHaveValue('Player 00 the Younger');
  // Half a second a key, so that a busy machine passes and work that grows as a square does not.
  expect(performance.now() - start).toBeLessThan(6000);
});
