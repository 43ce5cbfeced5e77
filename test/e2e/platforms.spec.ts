import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { sandboxFlags } from '../../build/setup/electron.mjs';
import { root } from '../../build/setup/run.mjs';
import { test as onDesktop } from './support/desktop.ts';
import { errorLogOf } from './support/processes.ts';
import { backupsOf, beginGame, electronBinary, recordOf, sql } from './support/record.ts';
import { debuggingAddress, RemoteApp } from './support/remote-app.ts';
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

test('Ctrl+C in the parlour command closes the record with a backup, however often it comes', async () => {
  test.skip(process.platform === 'win32', 'a test cannot press Ctrl+C in a console');
  const app = new RemoteApp(() => {
    const options = [`--user-data-dir=${app.folder}`, '--lang=en', '--remote-debugging-port=0'];
    return spawn(process.execPath, [path.join(root, 'build/parlour.mjs'), ...options]);
  }, debuggingAddress);
  try {
    await app.launch();
    await app.settings({ speed: 'instant', muted: true });
    const { id } = await beginGame(app);
    const ended = once(app.child, 'exit');
    // As on Windows, only the command hears it.
    const presses = setInterval(() => app.child.kill('SIGINT'), 5);
    await ended.finally(() => clearInterval(presses));
    expect(fs.existsSync(`${recordOf(app)}-wal`)).toBe(false);
    expect(sql(backupsOf(app, 'routine').at(-1), 'SELECT id FROM games')).toEqual([{ id }]);
  } finally {
    await app.dispose();
  }
});

test('the user’s own Chromium features are kept, and only Linux adds to them', async ({
  unlaunched: app,
}) => {
  // Playwright would put features of its own in their place.
  const spy = `const { app } = require('electron');
    app.once('browser-window-created', () => {
      for (const how of ['enable', 'disable']) console.log(app.commandLine.getSwitchValue(how + '-features'));
      app.exit();
    });`;
  const features = ['--enable-features=Mine', '--disable-features=NotMine'];
  const { stdout } = spawnSync(electronBinary, [...argsWith(spy, app), ...features]);
  const isLinux = process.platform === 'linux';
  expect(String(stdout)).toMatch(/^Mine\b[^]*^NotMine\b/m);
  expect(stdout.includes('Mine,NetworkServiceInProcess2')).toBe(isLinux);
  expect(stdout.includes('NotMine,AudioServiceOutOfProcess')).toBe(isLinux);
});

test('a launch during the quit starts the AppImage again, fit for a setuid sandbox', async ({
  unlaunched: app,
}) => {
  test.skip(process.platform !== 'linux', 'an AppImage is for Linux');
  const [APPIMAGE, proof] = ['Parlour.AppImage', 'ran'].map((name) => test.info().outputPath(name));
  const script = `echo "$@" "$(grep NoNewPrivs /proc/self/status)" > "${proof}"`;
  fs.writeFileSync(APPIMAGE, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  await app.launch({ env: { ...process.env, APPIMAGE } });
  await app.electron.evaluate((electron) => {
    electron.app.once('will-quit', () => electron.app.emit('second-instance'));
  });
  await app.quit();
  await expect(() => expect(fs.readFileSync(proof, 'utf8')).toContain(app.folder)).toPass();
  // A container may have set the bar for the tests themselves.
  const [asLaunched] = /NoNewPrivs.*/.exec(fs.readFileSync('/proc/self/status', 'utf8'));
  expect(fs.readFileSync(proof, 'utf8')).toContain(asLaunched);
});
