import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { sandboxFlags } from '../../build/setup/electron.mjs';
import { root } from '../../build/setup/run.mjs';
import { test as onDesktop } from './support/desktop.ts';
import { errorLogOf } from './support/processes.ts';
import { backupsOf, beginGame, electronBinary, recordOf, sql } from './support/record.ts';
import { expect, test } from './support/test.ts';

/** Starts the app with a script run before its own. */
function argsWith(script, app) {
  const file = test.info().outputPath('first.cjs');
  fs.writeFileSync(file, script);
  return ['-r', file, root, `--user-data-dir=${app.folder}`, '--lang=en', ...sandboxFlags];
}

onDesktop('a start that fails shows the cause and exits', async ({ desktop, unlaunched: app }) => {
  const spoiler = `process.dlopen = () => { throw new Error('GLIBC_9 not found'); };`;
  const child = spawn(electronBinary, argsWith(spoiler, app), {
    env: desktop.env,
    stdio: 'ignore',
  });
  const ended = once(child, 'exit');

  desktop.run('xdotool', 'search', '--sync', '--onlyvisible', '--pid', child.pid);
  await expect(async () => {
    desktop.run('xdotool', 'key', 'Escape');
    expect(child.exitCode).toBe(1);
  }).toPass();
  await ended;
  expect(fs.readFileSync(errorLogOf(app), 'utf8')).toContain('GLIBC_9 not found');
});

test('the end of a Windows session closes the record with a backup', async ({ app }) => {
  const { id } = await beginGame(app);
  const closed = app.electron.waitForEvent('close');
  await app.electron.evaluate(({ BrowserWindow }) => {
    setTimeout(() => BrowserWindow.getAllWindows()[0].emit('session-end'));
  });
  await closed;
  app.electron = null;
  expect(fs.existsSync(`${recordOf(app)}-wal`)).toBe(false);
  expect(sql(backupsOf(app, 'routine').at(-1), 'SELECT id FROM games')).toEqual([{ id }]);
});

test('the user’s own Chromium features are kept', async ({ unlaunched: app }) => {
  // Playwright would put features of its own in their place.
  const spy = `const { app } = require('electron');
    app.once('browser-window-created', () => {
      for (const how of ['enable', 'disable']) console.log(app.commandLine.getSwitchValue(how + '-features'));
      app.exit();
    });`;
  const features = ['--enable-features=Mine', '--disable-features=NotMine'];
  const { stdout } = spawnSync(electronBinary, [...argsWith(spy, app), ...features]);
  expect(String(stdout)).toMatch(
    /Mine,NetworkServiceInProcess2[^]*NotMine,AudioServiceOutOfProcess/,
  );
});

test('a launch during the quit starts the AppImage again', async ({ unlaunched: app }) => {
  test.skip(process.platform !== 'linux', 'an AppImage is for Linux');
  const [APPIMAGE, proof] = ['Parlour.AppImage', 'ran'].map((name) => test.info().outputPath(name));
  fs.writeFileSync(APPIMAGE, `#!/bin/sh\necho "$@" > "${proof}"\n`, { mode: 0o755 });
  await app.launch({ env: { ...process.env, APPIMAGE } });
  await app.electron.evaluate((electron) => {
    electron.app.once('will-quit', () => electron.app.emit('second-instance'));
  });
  await app.quit();
  await expect(() => expect(fs.readFileSync(proof, 'utf8')).toContain(app.folder)).toPass();
});
