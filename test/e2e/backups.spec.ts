import fs from 'node:fs';
import path from 'node:path';
import { ended, playing } from '../record/samples.ts';
import { violationsOn } from './support/axe.ts';
import { errorLogOf } from './support/processes.ts';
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
  await expect(app.dialog).toContainText('You lose 1 of your ended games.');
  await app.button('Replace').click();
  await expect(noticesOn(app.page)).toContainText(`Restored from ${file}`);
  await expectFigures(statistics, { Played: 2, Won: 2 });
  await expectPosition(app, table);
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(backupsOf(app, 'before-restore').map(resultsIn)).toEqual([1]);

  await concede(app);
  await app.quit();
  expect(resultsIn(backupsOf(app, 'routine').at(-1))).toBe(3);
});

test('Restore in Statistics shows both records, and merges them only after a yes', async ({
  unlaunched: app,
}) => {
  store(app, [ended('won'), ended('won')]);
  await app.launch();
  await app.settings({ speed: 'instant' });
  const theirs = await beginGame(app);
  const file = test.info().outputPath('other.db');
  await choose(app, 'Back Up', file);
  await expect(noticesOn(app.page)).toContainText('backed up');

  await app.quit();
  fs.rmSync(app.folder, { recursive: true, maxRetries: 5 });
  store(app, [ended('lost')]);
  await app.launch();
  const ours = await beginGame(app, 2);
  const page = await app.openStatistics();
  await app.resize(760, 520, page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  await pickFile(app, file);

  await button('Restore').click();
  const dialog = page.locator('dialog[open]');
  await expect(dialog.getByRole('row', { name: 'Mickey Mantle' }).getByRole('cell')).toHaveText([
    /^2 games, and 1 in progress/,
    /^1 game, and 1 in progress/,
  ]);
  await expect(dialog).toContainText('Every unfinished game of Mickey Mantle is kept');
  await expect(dialog).toContainText('and your game of Mickey Mantle as it stands');
  await app.still(page);
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  expect(resultsIn(recordOf(app))).toBe(1);

  await button('Restore').click();
  await app.pause();
  await button('Merge').click();
  await expectFigures(page, { Played: 3, Won: 2 });
  await expectPosition(app, ours);
  await concede(app);
  await app.menu('Home');
  await app.page.getByRole('button', { name: /Continue.*Mickey Mantle/ }).click();
  await expectPosition(app, theirs);
});

test('the picker opens where backups were saved, and a button shows their folder', async ({
  app,
}) => {
  const shelf = path.join(app.folder, 'backups');
  const file = test.info().outputPath('mine.db');
  const asked = await app.electron.evaluateHandle((electron, filePath) => {
    const paths = [];
    const note = (answer) => async (_parent, options) => paths.push(options.defaultPath) && answer;
    electron.dialog.showOpenDialog = note({ canceled: true });
    electron.dialog.showSaveDialog = note({ filePath });
    // It never answers, as on a Linux with no file manager.
    electron.shell.openPath = (folder) => new Promise(() => paths.push(folder));
    // As on Windows, when the folder is on a drive that is not there.
    const getPath = electron.app.getPath.bind(electron.app);
    electron.app.getPath = (name) => getPath(name === 'documents' ? 'nowhere' : name);
    return paths;
  }, file);
  const page = await app.openStatistics();
  for (const [count, name] of ['Restore', 'Back Up', 'Restore', 'Show Backups'].entries()) {
    await page.getByRole('button', { name, exact: true }).click();
    await expect.poll(() => asked.evaluate((paths) => paths.length)).toBe(count + 1);
  }
  const named = expect.stringMatching(/parlour-[\d-]+\.db$/);
  expect(await asked.jsonValue()).toEqual([shelf, named, path.dirname(file), shelf]);
  await expect(noticesOn(page)).toContainText(`The automatic backups are in ${shelf}.`);
});

test('a backup that fails is told and logged, and saving goes on', async ({ unlaunched: app }) => {
  fs.writeFileSync(path.join(app.folder, 'backups'), 'in the way');
  await app.launch();
  await app.settings({ speed: 'instant' });
  await beginGame(app);
  await concede(app);
  await expect(noticesOn(app.page)).toContainText('The automatic backup failed.');
  expect(fs.readFileSync(errorLogOf(app), 'utf8')).toContain('backup-failed');
  expect(resultsIn(recordOf(app))).toBe(1);
});

test('Restore refuses a bad file by its cause, and the game goes on', async ({ app }) => {
  const table = await beginGame(app);
  const good = path.join(app.folder, 'good.db');
  await choose(app, 'Back Up', good);
  await expect(noticesOn(app.page)).toContainText('backed up');

  const spoilings = {
    'not a Parlour record': (file) => fs.writeFileSync(file, 'A shopping list\n'.repeat(500)),
    'cut off': (file) => fs.truncateSync(file, 4096),
    'the limit is 1,000 MB': (file) => fs.truncateSync(file, 1_000_000_001),
    'newer release': (file) => sql(file, 'PRAGMA user_version = 99'),
    damaged: (file) => fs.writeFileSync(file, fs.readFileSync(file).fill('junk', 4096)),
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

test('Restore names what a damaged file lacks, and does not call it lost', async ({
  unlaunched: app,
}) => {
  store(app, [ended('won'), playing({ deal: 7 })]);
  const file = test.info().outputPath('damaged.db');
  fs.copyFileSync(recordOf(app), file);
  sql(file, `UPDATE games SET moves = 'junk', state = 'junk' WHERE deal = 7`);
  fs.rmSync(app.folder, { recursive: true, maxRetries: 5 });
  await app.launch();
  await choose(app, 'Restore', file);
  await expect(app.dialog).toContainText(/is damaged.*Cannot be read: Mickey Mantle No.\s7\./);
  await expect(app.dialog).toContainText('Merging adds 1 game');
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
  await app.dialog.waitFor();
  await app.table();
  expect(await pickers.evaluate((open) => open.length)).toBe(1);
  await pickers.evaluate(([answer]) => answer({ canceled: true }));
  await app.menu('Back Up');
  await expect.poll(() => pickers.evaluate((open) => open.length)).toBe(2);
});
