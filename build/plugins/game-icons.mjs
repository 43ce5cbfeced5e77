import fs from 'node:fs';
import path from 'node:path';
import { installed, root } from '../setup/run.mjs';

const MODULE = 'virtual:game-icons';
const SOURCE_FOLDERS = ['shared', 'electron', 'renderer'];

function iconsNamedInSource() {
  const files = SOURCE_FOLDERS.flatMap((folder) =>
    fs.readdirSync(path.join(root, folder), { recursive: true, withFileTypes: true }),
  ).filter((entry) => /\.(ts|svelte)$/.test(entry.name));
  const texts = files.map((file) => fs.readFileSync(path.join(file.parentPath, file.name), 'utf8'));
  return new Set(texts.join('\n').match(/(?<=['"]game-icons:)[a-z0-9-]+/g));
}

/**
 * Provides the outlines of the icons from game-icons.net (CC BY 3.0) that the source names as
 * 'game-icons:name', and no others.
 * @returns {import('vite').Plugin}
 */
export function gameIcons() {
  return {
    name: 'game-icons',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      /** @type {{ icons: Record<string, { body: string }> }} */
      const { icons } = JSON.parse(
        fs.readFileSync(installed('@iconify-json/game-icons/icons.json'), 'utf8'),
      );
      const outlines = [...iconsNamedInSource()].map((name) => {
        const body = icons[name]?.body ?? this.error(`There is no icon called ${name}`);
        return [`game-icons:${name}`, body.match(/(?<= d=")[^"]+/g)];
      });
      return `export default ${JSON.stringify(Object.fromEntries(outlines))};`;
    },
  };
}
