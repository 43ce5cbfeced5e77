import fs from 'node:fs';
import path from 'node:path';
import { malatro } from '../../electron/games/malatro/index.ts';
import { PLAIN_RUN } from '../../shared/games/malatro/info.ts';
import { ended, playing } from '../record/samples.ts';
import { violationsOn } from './support/axe.ts';
import { aboutToWin } from './support/career-scenes.ts';
import { test as onDesktop } from './support/desktop.ts';
import { electronUnderPermissions, onSmallDisk, setWritable } from './support/disk.ts';
import { SMALLEST } from './support/fitting.ts';
import { errorLogOf, spawnApp } from './support/processes.ts';
import {
  beginGame,
  concede,
  expectFigures,
  expectPosition,
  forge,
  noticesOn,
  pickFile,
  recordOf,
  resultsIn,
  sql,
  store,
  whileLocked,
} from './support/record.ts';
import { expect, test } from './support/test.ts';

const windowCount = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length);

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

test('the sweep mends a Run that has lost a page of its row, and names it', async ({
  unlaunched: app,
}) => {
  const { run, move } = aboutToWin();
  const { state } = malatro.play(run.state, move);
  store(app, [ended('won', { ...run, moves: [...run.moves, move], state })]);
  fs.rmSync(path.join(app.folder, 'backups'), { recursive: true });
  const file = recordOf(app);
  const overflows = `FROM dbstat WHERE name = 'games' AND pagetype = 'overflow' ORDER BY path`;
  const { pgoffset, pgsize } = sql(file, `SELECT pgoffset, pgsize ${overflows}`).at(-1);
  fs.writeFileSync(file, fs.readFileSync(file).fill(0, pgoffset, pgoffset + pgsize));
  expect(sql(file, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);

  await app.launch();
  await expect(noticesOn(app.page).getByRole('paragraph')).toHaveText([
    /no move lost: Malatro No.\s1\./,
  ]);
  expect(JSON.parse(sql(file, 'SELECT state FROM games')[0].state)).toEqual(state);
});

test('a long notice can be read to its end by keyboard', async ({ unlaunched: app }) => {
  store(
    app,
    Array.from({ length: 40 }, (_, deal) => ended('won', { deal: 1_000_000_000 + deal })),
  );
  fs.rmSync(path.join(app.folder, 'backups'), { recursive: true });
  sql(recordOf(app), `UPDATE games SET moves = 'junk', state = iif(deal % 2, 'junk', state)`);
  await app.launch();
  await app.settings({ textSize: 'largest' });
  await app.resize(...SMALLEST);
  const text = noticesOn(app.page).getByRole('paragraph');
  await expect(text).toContainText(/Only the result is left of Mickey Mantle.*and 8 more/);
  const unread = () => text.evaluate((one) => one.scrollHeight - one.scrollTop - one.clientHeight);
  expect(await unread()).toBeGreaterThan(1);
  await app.button('Dismiss').press('Shift+Tab');
  await expect(text).toBeFocused();
  await app.page.keyboard.press('End');
  await expect.poll(unread).toBeLessThanOrEqual(1);
  expect(await violationsOn(app.page)).toEqual([]);
});

test('unreadable saved games take neither the others nor the statistics', async ({ app }) => {
  const table = await beginGame(app);
  await app.quit();
  const cut = playing({ game: 'malatro', options: { mode: 'classic' } });
  store(app, [
    ended('won'),
    playing({ game: 'mille-bornes', options: { rules: 'jamb' }, moves: ['no such move'] }),
    cut,
  ]);
  forge(app, cut.id, { state: '{"cut' });

  await app.launch();
  await expectPosition(app, table);
  await app.menu('Home');
  await expect(noticesOn(app.page)).toContainText(/set aside: Malatro No.\s42/);
  await expect(noticesOn(app.page)).toContainText(/set aside: Mille Bornes No.\s42/);
  await expect(app.page.getByRole('button', { name: /^Continue/ })).toHaveCount(1);
  await expectFigures(await app.openStatistics(), { Played: 1, Won: 1 });
  expect(sql(recordOf(app), 'SELECT id FROM games')).toHaveLength(4);
});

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

  await app.menu('Collection');
  await expect(app.dialog).toContainText('Your record cannot be read just now.');
  await app.menu('New Game');
  await expect(app.dialog).toContainText('so this Run has the Plain Deck and the first stake');
  await app.button('Deal').click();
  await app.moveBox.waitFor();
  expect((await app.table()).options).toEqual(PLAIN_RUN);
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
