// npm test [-- unit|e2e [arguments for Vitest or Playwright]]
// npm run test:long takes the same, and runs the packaging, install and endurance tests.

import { asNode, ensureElectron } from './setup/electron.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { runPlaywright } from './setup/playwright.mjs';
import { announce, installed, run, stop } from './setup/run.mjs';
import { REAL_DESKTOP } from './setup/system.mjs';

const isLong = process.argv[2] === '--long';
const [suite = 'all', ...rest] = process.argv.slice(isLong ? 3 : 2);
if (!['all', 'unit', 'e2e'].includes(suite)) {
  stop(`There is no suite called "${suite}". Name unit or e2e, or nothing for both.`);
}

await ensurePackages();
const electron = ensureElectron();

if (suite !== 'e2e') {
  announce('Unit tests');
  // On Electron's own Node, so that the tests use the runtime that ships.
  const vitest = [installed('vitest/vitest.mjs'), 'run', '--config', 'build/vitest.config.mjs'];
  // Each file has a process of its own, which would compile all that it imports afresh.
  const env = { ...asNode().env, NODE_COMPILE_CACHE: installed('.cache/compiled') };
  run(electron, [...vitest, `--project=${isLong ? 'long' : 'unit'}`, ...rest], { env });
}

if (suite !== 'unit') {
  announce('End-to-end tests');
  await runPlaywright(isLong ? 'long' : 'e2e', REAL_DESKTOP, rest);
}
