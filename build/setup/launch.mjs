import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { sandboxFlags } from './electron.mjs';
import { ask, root, stop } from './run.mjs';
import { hasDisplay } from './system.mjs';

const SET_USER_ID = 0o4000;
/** Windows sends SIGBREAK for Ctrl+Break, and SIGHUP when the console is closed. */
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/**
 * Chromium's sandbox needs user namespaces, which Ubuntu 24.04 withholds, or else a helper
 * program that belongs to root.
 * @param {string} electron
 * @returns {string | null} what to do, if it has neither
 */
function sandboxAdvice(electron) {
  const helper = path.join(path.dirname(electron), 'chrome-sandbox');
  const stats = fs.statSync(helper, { throwIfNoEntry: false });
  if (!stats || (stats.uid === 0 && stats.mode & SET_USER_ID)) return null;
  if (ask('unshare', ['--map-root-user', 'true']) !== null) return null;
  return `This system does not let Chromium set up its sandbox. Run this, then try again:

  sudo chown root:root "${helper}" && sudo chmod 4755 "${helper}"

Without sudo, the option --no-sandbox runs Parlour with no sandbox.`;
}

/**
 * On Windows, Ctrl+C ends at once an Electron that shares the console. So there it has none, and
 * what it prints is passed on.
 * @param {string} electron
 * @param {readonly string[]} args
 */
function spawnWithChannel(electron, args) {
  const output = process.platform === 'win32' ? 'pipe' : 'inherit';
  const app = spawn(electron, args, {
    // Chromium has a use of its own for descriptor 3.
    stdio: ['ignore', output, output, 'ignore', 'ipc'],
    env: { ...process.env, ELECTRON_NO_ATTACH_CONSOLE: '1' },
  });
  app.stdout?.pipe(process.stdout);
  app.stderr?.pipe(process.stderr);
  return app;
}

/**
 * Opens the app. This script then ends when the app does, unless its `exit` listener is removed.
 * @param {string} electron
 * @param {readonly string[]} switches
 */
export function launch(electron, switches) {
  if (!hasDisplay) {
    stop('There is no display to open Parlour on. For a virtual one, put "xvfb-run -a" first.');
  }
  const args = [root, ...sandboxFlags, ...switches];
  const app = spawnWithChannel(electron, args);
  app.on('error', (error) => stop(`Could not run ${electron}: ${error.message}`));

  // A signal would cut the closing backup short: any on Windows, and elsewhere the second.
  let isQuitting = false;
  function quit() {
    isQuitting = true;
    app.send('quit', () => {
      // It can fail only if the app has gone already.
    });
  }
  for (const signal of ENDING_SIGNALS) process.on(signal, quit);
  app.on('close', () => ENDING_SIGNALS.forEach((signal) => process.off(signal, quit)));

  app.on('exit', (code, signal) => {
    if (code !== null) process.exit(code);
    if (isQuitting) process.exit(0);
    const advice = args.includes('--no-sandbox') ? null : sandboxAdvice(electron);
    stop(advice ?? `Parlour was ended by ${signal}.`);
  });
  return app;
}
