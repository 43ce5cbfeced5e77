// Builds Parlour with the example game in it, by adding to each process what registers that game.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { root } from '../../build/setup/run.mjs';
import { mainConfig, preloadConfig, rendererConfig } from '../../build/vite.mjs';

const exampleFile = (name) => JSON.stringify(path.join(import.meta.dirname, 'five-tricks', name));

const REGISTRATIONS = {
  'electron/games/index.ts': `
    import { fiveTricks } from ${exampleFile('rules.ts')};
    register('five-tricks', fiveTricks);`,
  'renderer/games/index.ts': `
    import { tile as fiveTricks } from ${exampleFile('tile.ts')};
    register('five-tricks', fiveTricks);`,
};

const addExample = {
  name: 'add-example',
  transform(code, file) {
    const lines = REGISTRATIONS[path.relative(root, file).replaceAll(path.sep, '/')];
    return lines && code + lines;
  },
};

/** Makes `folder` an app that Electron can be started on. */
export async function buildWithExample(folder) {
  for (const config of [mainConfig, preloadConfig, rendererConfig]) {
    const outDir = path.join(folder, path.relative(root, config.build.outDir));
    const plugins = [...(config.plugins ?? []), addExample];
    await build({ ...config, plugins, build: { ...config.build, outDir, emptyOutDir: false } });
  }
  for (const file of ['package.json', 'dist/icon.png'])
    fs.copyFileSync(path.join(root, file), path.join(folder, file));
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
}
