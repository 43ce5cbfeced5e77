import fs from 'node:fs';
import path from 'node:path';
import { errorLogOf, spawnApp } from './support/processes.ts';
import { beginGame, expectFigures, expectPosition, noticesOn } from './support/record.ts';
import { expect, test } from './support/test.ts';

const windowCount = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length);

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
