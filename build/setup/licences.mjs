import fs from 'node:fs';
import path from 'node:path';
import { installed, manifestOf, root, stop } from './run.mjs';

/** The packages that our plugins make their modules from. */
const DRAWN_FROM = new Map([
  ['\0virtual:court-cards', '@letele/playing-cards'],
  ['\0virtual:game-icons', '@iconify-json/game-icons'],
]);

/** The native module, which is loaded beside the bundles, and what is compiled into it. */
const NATIVE = ['better-sqlite3', 'node-addon-api'];

/** What a package's own licence file does not say. */
const CREDITS = new Map([
  ['better-sqlite3', 'Includes SQLite, which is in the public domain.'],
  ['@letele/playing-cards', 'The court cards are by Adrian Kennard, cropped and recoloured.'],
  [
    '@iconify-json/game-icons',
    `Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured.
Licensed under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/`,
  ],
]);

const PREFACE = `Parlour includes the following work by others.
The licences of Electron and Chromium come with Electron: in a package, see LICENSE.electron.txt
and LICENSES.chromium.html.`;

/** @param {string} source the path of a bundled file, or the name of a plugin's module */
function packageOf(source) {
  const inPackage = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source.replaceAll('\\', '/'));
  return DRAWN_FROM.get(source) ?? inPackage?.[1] ?? [];
}

/** @param {string} name */
function noticeFor(name) {
  const folder = installed(name);
  const { version, license } = manifestOf(folder);
  const texts = fs
    .readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => fs.readFileSync(path.join(folder, file), 'utf8').trim());
  const terms = [CREDITS.get(name) ?? [], texts].flat();
  if (terms.length === 0) {
    stop(`${name} is bundled but has no licence file. Credit it in build/setup/licences.mjs.`);
  }
  return [`${name} ${version} (${license})`, ...terms].join('\n\n');
}

/**
 * Lists every package that something in the bundles came from.
 * @param {(import('vite').Rolldown.OutputChunk | import('vite').Rolldown.OutputAsset)[]} files
 */
export function writeLicences(files) {
  const sources = files.flatMap((file) =>
    file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
  );
  const names = [...new Set([...NATIVE, ...sources.flatMap(packageOf)])].sort();
  const text = [PREFACE, ...names.map(noticeFor)].join(`\n\n${'-'.repeat(80)}\n\n`);
  fs.writeFileSync(path.join(root, 'dist/THIRD-PARTY-LICENCES.txt'), `${text}\n`);
}
