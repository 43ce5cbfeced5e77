// What the dialogs around a deal say, and what they keep.
import { beginGame } from './support/record.ts';
import { expect, test } from './support/shared-launch.ts';

const seat = (app, number) => app.dialog.getByRole('combobox', { name: `Seat ${number}` });

async function dealWithGuest(app) {
  await app.menu('New Game');
  await app.button('Custom table').click();
  await app.dialog.getByRole('switch', { name: 'Turn by turn' }).uncheck();
  await app.dialog.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await seat(app, 2).selectOption('New guest');
  await app.dialog.getByRole('textbox', { name: 'Name of the guest in seat 2' }).fill('Ben');
  await app.button('Deal').click();
}

async function kept(app) {
  const { settings, guests } = await app.request('hello');
  const table = await app.table();
  const { name, paces, tables } = settings;
  return { id: table.id, name, paces, tables, guests };
}

test('the pace, the table and the names are kept only after a yes', async ({ app }) => {
  await beginGame(app);
  const before = await kept(app);
  await dealWithGuest(app);
  await app.button('Keep it').click();
  expect(await kept(app)).toEqual(before);

  await dealWithGuest(app);
  await app.button('Abandon and deal').click();
  await expect.poll(async () => (await app.table()).id).not.toBe(before.id);
  expect(await kept(app)).toMatchObject({
    name: 'Ann',
    paces: { 'mickey-mantle': 'automatic' },
    tables: { 'mickey-mantle': { seats: (await app.table()).seats } },
    guests: [{ name: 'Ben' }],
  });
});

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

test('a New Game that is cancelled as it is submitted deals nothing', async ({ app }) => {
  await app.button('Play Mickey Mantle').click();
  await app.button('Cancel').evaluate((cancel) => {
    cancel.closest('dialog').querySelector('form').requestSubmit();
    cancel.click();
  });
  await app.menu('Settings');
  await app.pause();
  await expect(app.page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  expect((await app.request('hello')).screen.kind).toBe('home');
});
