import fs from 'node:fs';
import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { courtCards } from './plugins/court-cards.mjs';
import { gameIcons } from './plugins/game-icons.mjs';
import { manifestOf, root } from './setup/run.mjs';

/** @param {string} file */
const inProject = (file) => path.join(root, file);

const { version } = manifestOf(root);

const LANGUAGES = fs.readdirSync(inProject('shared/words')).filter((name) => !name.includes('.'));

/** One file for each language, with every game's words in it. */
const languageGroups = LANGUAGES.map((tag) => ({
  name: tag,
  test: new RegExp(`words[\\\\/]${tag}[\\\\/]`),
}));

/** @type {import('vite').InlineConfig} */
const common = { configFile: false, root, logLevel: 'warn', publicDir: false };

/** @type {import('vite').InlineConfig} */
export const mainConfig = {
  ...common,
  // Everything is bundled but Electron itself and the native module.
  ssr: { noExternal: true, external: ['electron', 'better-sqlite3'] },
  build: {
    ssr: true,
    target: 'node24',
    outDir: inProject('dist/electron'),
    rolldownOptions: {
      input: {
        main: inProject('electron/main.ts'),
        worker: inProject('electron/worker.ts'),
      },
    },
  },
};

/** @type {import('vite').InlineConfig} */
export const preloadConfig = {
  ...mainConfig,
  build: {
    ...mainConfig.build,
    emptyOutDir: false,
    // A sandboxed preload must be one CommonJS file.
    rolldownOptions: {
      input: inProject('electron/preload.ts'),
      output: { format: 'cjs', entryFileNames: 'preload.cjs' },
    },
  },
};

/** @type {import('vite').InlineConfig} */
export const rendererConfig = {
  ...common,
  root: inProject('renderer'),
  plugins: [svelte({ configFile: false }), courtCards(), gameIcons()],
  define: { PARLOUR_VERSION: JSON.stringify(version) },
  build: {
    target: 'chrome146',
    outDir: inProject('dist/renderer'),
    emptyOutDir: true,
    // The content policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { pluginTimings: false },
      // Each file is one more trip to main, so shared code makes few: for launch, and for later.
      output: {
        codeSplitting: {
          groups: [
            { name: 'icons', test: /virtual:game-icons/ },
            ...languageGroups,
            { name: 'common', tags: ['$initial'], minShareCount: 2 },
            { name: 'cards', minShareCount: 2 },
          ],
        },
      },
      input: [inProject('renderer/index.html'), inProject('renderer/statistics.html')],
    },
  },
};
