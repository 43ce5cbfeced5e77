import fs from 'node:fs';
import path from 'node:path';
import { ended } from '../record/samples.ts';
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
  sql,
  store,
} from './support/record.ts';
import { expect, test } from './support/test.ts';

async function choose(app, menuItem, file) {
  await pickFile(app, file);
  await app.menu(menuItem);
}

test('Back Up and Restore move a record, and keep the one replaced', async ({
  unlaunched: app,
}) => {
  store(app, [ended('won'), ended('won')]);
  await app.launch();
  await app.settings({ speed: 'instant', theme: 'dark' });
  const table = await beginGame(app);
  const file = test.info().outputPath('moving.db');
  await choose(app, 'Back Up', file);
  await expect(noticesOn(app.page)).toContainText(`Your record is backed up in ${file}`);

  // As on another computer.
  await app.quit();
  fs.rmSync(app.folder, { recursive: true, maxRetries: 5 });
  await app.launch();
  await beginGame(app, 2);
  await concede(app);
  const statistics = await app.openStatistics();
  await expectFigures(statistics, { Played: 1, Won: 0 });

  await choose(app, 'Restore', file);
  await expect(noticesOn(app.page)).toContainText(`Restored from ${file}`);
  await expectFigures(statistics, { Played: 2, Won: 2 });
  await expectPosition(app, table);
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(backupsOf(app, 'before-restore').map(resultsIn)).toEqual([1]);

  await concede(app);
  await app.quit();
  expect(resultsIn(backupsOf(app, 'routine').at(-1))).toBe(3);
});

test('Restore refuses a bad file by its cause, and the game goes on', async ({ app }) => {
  const table = await beginGame(app);
  const good = path.join(app.folder, 'good.db');
  await choose(app, 'Back Up', good);
  await expect(noticesOn(app.page)).toContainText('backed up');

  const spoilings = {
    'not a Parlour record': (file) => fs.writeFileSync(file, 'A shopping list\n'.repeat(500)),
    'cut off': (file) => fs.truncateSync(file, 10_000),
    'the limit is 1,000 MB': (file) => fs.truncateSync(file, 1_000_000_001),
    'newer release': (file) => sql(file, 'PRAGMA user_version = 99'),
    damaged: (file) => fs.writeFileSync(file, fs.readFileSync(file).fill('junk', 8192)),
    'does not exist': (file) => fs.rmSync(file),
  };
  for (const [cause, spoil] of Object.entries(spoilings)) {
    const bad = path.join(app.folder, 'bad.db');
    fs.copyFileSync(good, bad);
    spoil(bad);
    await choose(app, 'Restore', bad);
    await expect(noticesOn(app.page).getByText(cause)).toContainText('Nothing was restored');
  }
  await choose(app, 'Restore', recordOf(app));
  await expect(noticesOn(app.page)).toContainText('the record Parlour is using now');
  await choose(app, 'Restore', null);

  expect(backupsOf(app, 'before-restore')).toEqual([]);
  await expectPosition(app, table);
  expect((await app.playToEnd()).id).toBe(table.id);
});

test('a repeated command opens one file picker', async ({ app }) => {
  const pickers = await app.electron.evaluateHandle(({ dialog }) => {
    const open = [];
    dialog.showSaveDialog = () => new Promise((answer) => open.push(answer));
    return open;
  });
  await app.menu('Back Up');
  await app.menu('Back Up');
  await app.menu('About');
  await app.page.getByRole('dialog').waitFor();
  await app.table();
  expect(await pickers.evaluate((open) => open.length)).toBe(1);
  await pickers.evaluate(([answer]) => answer({ canceled: true }));
  await app.menu('Back Up');
  await expect.poll(() => pickers.evaluate((open) => open.length)).toBe(2);
});
