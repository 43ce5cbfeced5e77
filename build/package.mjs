// npm run package [-- [--out=FOLDER] [names of targets]]
import path from 'node:path';
import { packagerConfig } from './package/config.mjs';
import { ensureBuilt } from './setup/bundle.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { announce, root, stop } from './setup/run.mjs';

/** @type {Partial<Record<NodeJS.Platform, string[]>>} */
const TARGETS = { linux: ['tar.gz', 'deb', 'AppImage'], darwin: ['dmg'], win32: ['nsis'] };
/** The app as a plain folder, which every system can build with no further tools. */
const UNPACKED = 'dir';

const DOWNLOAD_FAILURE =
  /ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ECONN|E(NET|HOST)UNREACH|fetch failed|Response code \d+|certificate/;

function readRequest() {
  const args = process.argv.slice(2);
  const known = TARGETS[process.platform] ?? stop(`There is no package for ${process.platform}.`);
  const out = args.findLast((arg) => arg.startsWith('--out='))?.slice('--out='.length);
  const named = args.filter((arg) => !arg.startsWith('--out='));
  const choices = [...known, UNPACKED];
  const unknown = named.find((name) => !choices.includes(name));
  if (unknown) stop(`This system has no target "${unknown}". Choose from: ${choices.join(', ')}.`);
  return {
    targets: named.length > 0 ? named : known,
    needsAll: named.length > 0,
    output: out ? path.resolve(process.env.INIT_CWD ?? '', out) : path.join(root, 'release'),
  };
}

/** The packager fetches the official Electron itself, and must be told of any other. */
async function chooseElectron() {
  ensureElectron();
  const other = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!other) return null;
  const { packageWithoutDownloads } = await import('./blocked-downloads/packager.mjs');
  return packageWithoutDownloads(other, targets);
}

/**
 * @param {string} target
 * @param {boolean} isPacked whether an earlier target has left the app in its folder
 * @returns {Promise<string[]>} the files made
 */
async function buildTarget(target, isPacked) {
  // Imported late: on a fresh clone it arrives with the packages.
  const { Arch, archFromString, build, getArchSuffix, Platform } = await import('electron-builder');
  const architectures = process.platform === 'darwin' ? [Arch.x64, Arch.arm64] : [];
  const linuxFolder = `linux${getArchSuffix(archFromString(process.arch))}-unpacked`;
  const files = await build({
    projectDir: root,
    // Only Linux makes several packages from one app.
    prepackaged: isPacked && process.platform === 'linux' ? path.join(output, linuxFolder) : null,
    targets: Platform.current().createTarget(target, ...architectures),
    publish: 'never',
    config: { ...packagerConfig(), ...electron, directories: { output } },
  });
  return target === UNPACKED ? [output] : files;
}

const { targets, needsAll, output } = readRequest();
await ensurePackages();
const electron = await chooseElectron();
// At the packager's level 9, 7-Zip's gzip takes several minutes.
if (targets.includes('tar.gz')) process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '5';
await ensureBuilt();

const built = [];
const leftOut = [];
for (const target of targets) {
  announce(`Packaging ${target}`);
  try {
    built.push(...(await buildTarget(target, built.length > 0)));
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    if (!DOWNLOAD_FAILURE.test(message)) throw error;
    leftOut.push(`${target}: its tools could not be downloaded (${message.split('\n')[0]})`);
  }
}

announce('Packages');
for (const file of built) console.log(`Built ${file}`);
for (const reason of leftOut) console.log(`Left out ${reason}`);
if (electron) {
  console.log(`This is Electron ${electron.electronVersion} from ${electron.electronDist}.`);
  console.log('Build a release where the official Electron can be downloaded.');
}
process.exit(built.length === 0 || (needsAll && leftOut.length > 0) ? 1 : 0);
