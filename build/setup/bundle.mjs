import { announce } from './run.mjs';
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

export async function ensureBuilt() {
  await whenChanged('dist/.stamp', SOURCES, async () => {
    announce('Building Parlour');
    // Imported late: on a fresh clone these arrive with the packages.
    const { build } = await import('vite');
    const { mainConfig, preloadConfig, rendererConfig } = await import('../vite.mjs');
    for (const config of [mainConfig, preloadConfig, rendererConfig]) await build(config);
  });
}
