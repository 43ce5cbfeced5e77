import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { sandboxFlags } from './electron.mjs';
import { ask, root, stop } from './run.mjs';
import { hasDisplay } from './system.mjs';

const SET_USER_ID = 0o4000;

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
 * Opens the app. This script then ends when the app does, unless its `exit` listener is removed.
 * @param {string} electron
 * @param {readonly string[]} switches
 */
export function launch(electron, switches) {
  if (!hasDisplay) {
    stop('There is no display to open Parlour on. For a virtual one, put "xvfb-run -a" first.');
  }
  const args = [root, ...sandboxFlags, ...switches];
  const app = spawn(electron, args, { stdio: 'inherit' });
  app.on('error', (error) => stop(`Could not run ${electron}: ${error.message}`));

  // The app quits in good order on these, and must not outlive the script.
  const quit = () => app.kill();
  process.on('SIGINT', quit).on('SIGTERM', quit);
  app.on('close', () => process.off('SIGINT', quit).off('SIGTERM', quit));

  app.on('exit', (code, signal) => {
    if (code !== null) process.exit(code);
    if (app.killed) process.exit(0);
    const advice = args.includes('--no-sandbox') ? null : sandboxAdvice(electron);
    stop(advice ?? `Parlour was ended by ${signal}.`);
  });
  return app;
}
