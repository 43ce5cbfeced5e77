import { ensureBuilt } from './bundle.mjs';
import { ensureElectron } from './electron.mjs';
import { ensurePackages } from './packages.mjs';
import { installed } from './run.mjs';
import { ensureSystemPackages, runWithDisplay, VIRTUAL_DISPLAY } from './system.mjs';

/**
 * Runs one project of the Playwright configuration on the built app.
 * @param {'e2e' | 'long' | 'orca'} project
 * @param {readonly import('./system.mjs').Need[]} needs
 * @param {readonly string[]} args
 */
export async function runPlaywright(project, needs, args) {
  await ensurePackages();
  ensureElectron();
  await ensureBuilt();
  ensureSystemPackages([...VIRTUAL_DISPLAY, ...needs]);
  const playwright = [installed('@playwright/test/cli.js'), 'test', `--project=${project}`];
  runWithDisplay(process.execPath, [...playwright, '-c', 'build/playwright.config.mjs', ...args]);
}
