import fs from 'node:fs';
import { PLAIN_RUN } from '../../shared/games/malatro/info.ts';
import { ended } from '../record/samples.ts';
import { test as onDesktop } from './support/desktop.ts';
import { electronUnderPermissions, onSmallDisk, setWritable } from './support/disk.ts';
import { spawnApp } from './support/processes.ts';
import {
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
  whileLocked,
} from './support/record.ts';

import { expect, test } from './support/test.ts';

/** With one result on file: a second is counted but not saved, until the fault is mended. */
async function expectToPlayOnAndSaveLater(app, cause, mend) {
  await beginGame(app, 5);
  await concede(app);
  const table = await beginGame(app, 6);
  await expect(noticesOn(app.page)).toContainText(`Not saving: ${cause}`);
  await expect(noticesOn(app.page)).toContainText('asks before a quit that would lose a game');
  await expectFigures(await app.openStatistics(), { Played: 2 });

  mend();
  await expect(noticesOn(app.page)).toBeEmpty();
  await app.kill();
  await app.launch();
  await expectPosition(app, table);
  expect(resultsIn(recordOf(app))).toBe(2);
}

test('a record from a newer release is left untouched', async ({ unlaunched: app }) => {
  store(app, [ended('won')]);
  sql(recordOf(app), 'PRAGMA user_version = 99');
  const before = fs.readFileSync(recordOf(app));

  await app.launch();
  await expect(noticesOn(app.page)).toContainText(/newer release.*waits beside it/);
  await beginGame(app);
  await concede(app);
  await app.quit();
  expect(fs.readFileSync(recordOf(app)).equals(before)).toBe(true);
});

test('what a record out of reach would say is unknown, and not zero', async ({
  unlaunched: app,
}) => {
  store(app, [ended('won')]);
  sql(recordOf(app), 'PRAGMA user_version = 99');
  await app.launch();
  const setUps = {
    malatro: { options: { ...PLAIN_RUN, deck: 'witch', stake: 3 }, level: 'normal' },
  };
  await app.settings({ setUps, lastGame: 'malatro' });

  await expect(app.button('Play Mickey Mantle')).toBeVisible();
  await app.menu('Collection');
  await expect(app.dialog).toContainText('Your record cannot be read just now.');
  await app.menu('New Game');
  await expect(app.dialog).toContainText('so this Run has the Plain Deck and the first stake');
  await app.button('Deal').click();
  await app.moveBox.waitFor();
  expect((await app.table()).options).toEqual({ ...PLAIN_RUN, sets: [] });
  await app.deal('mille-bornes', { rules: 'jamb' });
  await app.menu('View Score');
  await expect(app.dialog).toContainText('High score Unknown');

  const unknown = { Played: 'Unknown', Won: 'Unknown', Lost: 'Unknown' };
  await expectFigures(await app.openStatistics(), unknown);
});

test('games played on a locked record are there at the next launch', async ({
  unlaunched: app,
}) => {
  store(app, [ended('won')]);
  let table;
  await whileLocked(app, async () => {
    await app.launch();
    await app.settings({ speed: 'instant', muted: true });
    await beginGame(app, 5);
    await concede(app);
    table = await beginGame(app, 6);
    await expect(noticesOn(app.page)).toContainText('another program is using the record');
    await app.quit();
  });
  expect(resultsIn(recordOf(app))).toBe(1);

  await app.launch();
  await expectPosition(app, table);
  await expect(noticesOn(app.page)).toBeEmpty();
  expect(resultsIn(recordOf(app))).toBe(2);
});

onDesktop('a quit that would lose a game asks first', async ({ desktop, unlaunched: app }) => {
  const executablePath = electronUnderPermissions();
  const activeWindow = () => Number(desktop.run('xdotool', 'getactivewindow'));
  /** The question is the system's own, and so takes real keys. */
  async function answer(leave, ...keys) {
    const window = await app.electron.browserWindow(app.page);
    const main = await window.evaluate((one) => one.getNativeWindowHandle().readUInt32LE());
    await expect(() => expect(activeWindow()).toBe(main)).toPass();
    await leave();
    await expect(() => expect(activeWindow()).not.toBe(main)).toPass();
    desktop.run('xdotool', 'key', ...keys);
  }
  const quit = () => app.menu('Quit');
  const close = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());

  store(app, [ended('won')]);
  setWritable(app.folder, false);
  try {
    await app.launch({ executablePath, env: desktop.env });
    await app.settings({ speed: 'instant', muted: true });
    const table = await beginGame(app);
    await answer(close, 'Return');
    await expectPosition(app, table);

    const file = test.info().outputPath('rescued.db');
    await pickFile(app, file);
    await answer(quit, 'Tab', 'Return');
    await expect(noticesOn(app.page)).toContainText(`backed up in ${file}`);
    expect(sql(file, 'SELECT id FROM games')).toContainEqual({ id: table.id });

    await Promise.all([app.electron.waitForEvent('close'), answer(quit, 'Tab', 'Tab', 'Return')]);
    app.electron = null;
  } finally {
    setWritable(app.folder, true);
    await app.quit();
  }
  expect(sql(recordOf(app), 'SELECT id FROM games')).toHaveLength(1);
});

test('a quit that comes in the middle of a slow save asks nothing', async ({ app }) => {
  const table = await beginGame(app);
  // The first call into main takes two trips, and the quit must take one.
  await app.electron.evaluate(() => null);
  await whileLocked(app, async () => {
    // The save waits a tenth of a second for the lock, and the quit is sent within that time.
    app.act({ type: 'undo' }).catch(() => null);
    await app.page.waitForTimeout(30);
    await app.quit();
  });
  await app.launch();
  expect(await app.table()).toMatchObject({ id: table.id, canRedo: true });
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
