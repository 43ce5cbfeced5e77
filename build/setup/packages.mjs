import fs from 'node:fs';
import { announce, installed, run } from './run.mjs';
import { whenChanged } from './stamp.mjs';
import { checkNode } from './system.mjs';

const NPM_CI = [
  'npm ci --include=dev --no-audit --no-fund',
  // No package needs its install script, and our own `prepare` would lead back here.
  '--ignore-scripts',
  // The packages that ask for a newer Node run on Electron's, so engine warnings mislead.
  '--loglevel=error',
  // An npm that runs `prepare` hands its own flags down.
  '--no-global --no-dry-run',
].join(' ');

/** With `justInstalled`, what npm has left in node_modules is taken as it is. */
export async function ensurePackages({ justInstalled = false } = {}) {
  checkNode();
  await whenChanged('node_modules/.parlour-stamp', ['package-lock.json'], () => {
    const hasBuildTools = fs.existsSync(installed('vite'));
    if (justInstalled && hasBuildTools) return;
    announce('Installing packages');
    // Windows finds npm only through a shell.
    run(NPM_CI, [], { shell: true, stdio: ['inherit', process.stderr, 'inherit'] });
  });
}
