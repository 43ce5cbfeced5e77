import { ensurePackages } from './setup/packages.mjs';
import { announce, installed, run } from './setup/run.mjs';

const CHECKS = {
  Format: ['prettier/bin/prettier.cjs', '--check', '.'],
  Lint: ['eslint/bin/eslint.js', '--max-warnings=0', '.'],
  Imports: [
    'dependency-cruiser/bin/dependency-cruise.mjs',
    '--config=build/layers.mjs',
    'electron',
    'renderer',
    'shared',
  ],
  'Types of the main process': ['typescript/bin/tsc', '-p', 'tsconfig.json'],
  'Types of the renderer': [
    'svelte-check/bin/svelte-check',
    '--workspace=renderer',
    '--tsconfig=tsconfig.json',
    '--fail-on-warnings',
  ],
  'Unused code': ['knip/bin/knip.js'],
};

await ensurePackages();
for (const [name, [tool = '', ...args]] of Object.entries(CHECKS)) {
  announce(name);
  run(process.execPath, [installed(tool), ...args]);
}
