import fs from 'node:fs';
import path from 'node:path';
import { ended, playing } from '../record/samples.ts';
import { electronUnderPermissions, onSmallDisk, setWritable } from './support/disk.ts';
import { errorLogOf, spawnApp } from './support/processes.ts';
import {
  beginGame,
  concede,
  expectFigures,
  expectPosition,
  noticesOn,
  recordOf,
  resultsIn,
  sql,
  store,
} from './support/record.ts';
import { expect, test } from './support/test.ts';

const QUITTING_LOSES = 'Quitting before then loses the unsaved moves';

const windowCount = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length);

/** With one result on file: a second is counted but not saved, until the fault is mended. */
async function expectToPlayOnAndSaveLater(app, cause, mend) {
  await beginGame(app, 5);
  await concede(app);
  const table = await beginGame(app, 6);
  await expect(noticesOn(app.page)).toContainText(`Not saving: ${cause}`);
  await expect(noticesOn(app.page)).toContainText(QUITTING_LOSES);
  await expectFigures(await app.openStatistics(), { Played: 2 });

  mend();
  await expect(noticesOn(app.page)).toBeEmpty();
  await app.kill();
  await app.launch();
  await expectPosition(app, table);
  expect(resultsIn(recordOf(app))).toBe(2);
}

test('a damaged record is set aside, and the newest backup takes its place', async ({ app }) => {
  await beginGame(app);
  await concede(app);
  const table = await beginGame(app, 2);
  await app.quit();
  const damaged = fs.readFileSync(recordOf(app)).fill('junk', 4096);
  fs.writeFileSync(recordOf(app), damaged);

  await app.launch();
  await expect(noticesOn(app.page)).toContainText(/was damaged.*the backup of.*has 1 game/);
  const [, keptAs] = (await noticesOn(app.page).innerText()).match(/kept as (.*\.db)/);
  expect(fs.readFileSync(keptAs).equals(damaged)).toBe(true);
  await expect(app.dialog).toHaveCount(0);
  await expectPosition(app, table);
  await expectFigures(await app.openStatistics(), { Played: 1 });

  await app.button('Dismiss').click();
  await expect(noticesOn(app.page)).toBeEmpty();
});

test('unreadable saved games take neither the others nor the statistics', async ({ app }) => {
  const table = await beginGame(app);
  await app.quit();
  store(app, [
    ended('won'),
    playing({ game: 'mille-bornes', options: { rules: 'jamb' }, moves: ['no such move'] }),
    playing({ game: 'malatro', options: { mode: 'classic' } }),
  ]);
  sql(recordOf(app), `UPDATE games SET state = '{"cut' WHERE game = 'malatro'`);

  await app.launch();
  await expectPosition(app, table);
  await app.menu('Home');
  await expect(noticesOn(app.page)).toContainText('game of Malatro could not be read');
  await expect(noticesOn(app.page)).toContainText('game of Mille Bornes could not be read');
  await expect(app.page.getByRole('button', { name: /^Continue/ })).toHaveCount(1);
  await expectFigures(await app.openStatistics(), { Played: 1, Won: 1 });
  expect(sql(recordOf(app), 'SELECT id FROM games')).toHaveLength(4);
});

test('a record from a newer release is left untouched', async ({ unlaunched: app }) => {
  store(app, [ended('won')]);
  sql(recordOf(app), 'PRAGMA user_version = 99');
  const before = fs.readFileSync(recordOf(app));

  await app.launch();
  await expect(noticesOn(app.page)).toContainText(/newer release.*quitting loses these games/);
  await beginGame(app);
  await concede(app);
  await app.quit();
  expect(fs.readFileSync(recordOf(app)).equals(before)).toBe(true);
});

test('a disk that fills during play', async ({ unlaunched: app }) => {
  await onSmallDisk(app, async ({ fill, makeRoom }) => {
    store(app, [ended('won')]);
    await app.launch();
    fill();
    await expectToPlayOnAndSaveLater(app, 'the disk is full', () => makeRoom());
  });
});

test('a disk that is full at the launch', async ({ unlaunched: app }) => {
  await onSmallDisk(app, async ({ fill, makeRoom }) => {
    store(app, [ended('won')]);
    fill();
    await app.launch();
    await expectToPlayOnAndSaveLater(app, 'the disk is full', () => makeRoom());
  });
});

test('a folder that is read-only at the launch', async ({ unlaunched: app }) => {
  const executablePath = electronUnderPermissions();
  store(app, [ended('won')]);
  setWritable(app.folder, false);
  try {
    // Quitting meanwhile asks no question, and harms nothing that was saved.
    await app.launch({ executablePath });
    await beginGame(app);
    await expect(noticesOn(app.page)).toContainText(QUITTING_LOSES);
    await app.quit();

    await app.launch({ executablePath });
    const cause = 'the record or its folder is read-only';
    await expectToPlayOnAndSaveLater(app, cause, () => setWritable(app.folder, true));
  } finally {
    setWritable(app.folder, true);
  }
});

test('a folder that turns read-only during play loses nothing, and keeps its lock', async ({
  unlaunched: app,
}) => {
  const executablePath = electronUnderPermissions();
  await app.launch({ executablePath });
  setWritable(app.folder, false);
  const second = spawnApp(app, executablePath);
  try {
    await expect.poll(() => second.child.exitCode).toBe(0);
    const table = await beginGame(app);
    await app.quit();
    setWritable(app.folder, true);
    await app.launch();
    await expectPosition(app, table);
  } finally {
    second.child.kill('SIGKILL');
    setWritable(app.folder, true);
  }
});

test('a second launch focuses the first window', async ({ app }) => {
  const table = await beginGame(app);
  const window = await app.electron.browserWindow(app.page);
  const isFocused = () => window.evaluate((one) => one.isFocused());
  const statistics = await app.electron.browserWindow(await app.openStatistics());
  await statistics.evaluate((one) => one.focus());
  await expect.poll(isFocused).toBe(false);

  expect(await spawnApp(app).ended).toEqual([0, null]);
  await expect.poll(isFocused).toBe(true);
  expect(await windowCount(app)).toBe(2);
  await expectPosition(app, table);
});

test('a crashed window comes back at the same position', async ({ app }) => {
  await beginGame(app);
  await expectFigures(await app.openStatistics(), { Played: 0 });
  // Playwright cannot follow a page through a crash, so main reads the windows.
  const readWindows = () =>
    app.electron.evaluate(({ BrowserWindow }) => {
      const read = `[performance.timeOrigin, document.querySelector('main')?.innerText]`;
      const pages = BrowserWindow.getAllWindows().map((window) => window.webContents);
      if (pages.some((page) => page.isCrashed() || page.isLoading())) return [];
      return Promise.all(pages.map((page) => page.executeJavaScript(read)));
    });
  await app.page.reload();
  await app.moveBox.waitFor();
  const before = await readWindows();
  expect(before).toHaveLength(2);

  await app.electron.evaluate(({ BrowserWindow }) => {
    const pids = BrowserWindow.getAllWindows().map((one) => one.webContents.getOSProcessId());
    for (const pid of new Set(pids)) process.kill(pid, 'SIGKILL');
  });
  const errorLog = () => fs.readFileSync(errorLogOf(app), { encoding: 'utf8', flag: 'a+' });
  await expect.poll(() => errorLog().match(/process ended/g)).toHaveLength(2);
  await expect
    .poll(readWindows)
    .toEqual(before.map(([born, text]) => [expect.not.closeTo(born), text]));
});

test('an unexpected error in main is logged and shown, and play goes on', async ({ app }) => {
  const table = await beginGame(app);
  await app.electron.evaluate(() => {
    setTimeout(() => {
      throw new Error('a thrown surprise');
    });
    void Promise.reject(new Error('a rejected surprise'));
  });
  for (const message of ['a thrown surprise', 'a rejected surprise']) {
    const notice = noticesOn(app.page).getByText(message);
    await expect(notice).toContainText(path.join(app.folder, 'errors.log'));
    expect(fs.readFileSync(errorLogOf(app), 'utf8')).toContain(`Error: ${message}\n    at `);
  }
  expect((await app.playToEnd()).id).toBe(table.id);
});
