import fs from 'node:fs';
import path from 'node:path';
import { writeLicences } from './licences.mjs';
import { announce, root } from './run.mjs';
import { whenChanged } from './stamp.mjs';

const SOURCES = [
  'shared',
  'electron',
  'renderer',
  'build',
  'docs/rules',
  'package.json',
  'package-lock.json',
];

export function copyWindowIcon() {
  fs.cpSync(path.join(root, 'build/icons/png/256x256.png'), path.join(root, 'dist/icon.png'));
}

export async function ensureBuilt() {
  await whenChanged('dist/.stamp', SOURCES, async () => {
    announce('Building Parlour');
    // Imported late: on a fresh clone these arrive with the packages.
    const { build } = await import('vite');
    const { mainConfig, preloadConfig, rendererConfig } = await import('../vite.mjs');
    const results = [];
    for (const config of [mainConfig, preloadConfig, rendererConfig]) {
      results.push(await build(config));
    }
    writeLicences(results.flat().flatMap((result) => ('output' in result ? result.output : [])));
    copyWindowIcon();
  });
}
