import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { cachedFallback, installFallback } from './fallback-electron.mjs';
import { announce, manifestOf, root, stop } from './run.mjs';
import { ELECTRON_LIBRARIES, ensureSystemPackages, isRoot } from './system.mjs';

const require = createRequire(import.meta.url);
const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;

const NO_ELECTRON = `Electron could not be downloaded. Any one of these would help:
  - access to Electron's releases on github.com
  - ELECTRON_MIRROR, set to a mirror of those releases
  - ELECTRON_OVERRIDE_DIST_PATH, set to a folder that holds a binary named "electron"
  - on Linux, micromamba on the PATH, to fetch a build from conda-forge`;

/** Chromium refuses to sandbox itself as root. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : [];

function findElectronPackage() {
  try {
    return path.dirname(require.resolve('electron/package.json'));
  } catch {
    const version = manifestOf(root).peerDependencies.electron;
    return stop(`Parlour needs Electron installed beside it: npm install "electron@${version}"`);
  }
}

/** @param {string} packageFolder */
function download(packageFolder) {
  const installer = path.join(packageFolder, 'install.js');
  try {
    fs.accessSync(packageFolder, fs.constants.W_OK);
  } catch {
    stop(`Electron has yet to be downloaded into a folder that you may not write to. Run this once:

  sudo "${process.execPath}" "${installer}"`);
  }

  announce('Downloading Electron');
  const { status } = spawnSync(process.execPath, [installer], {
    stdio: ['ignore', 'inherit', 'ignore'],
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  return status === 0;
}

/** @returns {string | null} a folder to use in place of the official download */
function findStandIn() {
  const packageFolder = findElectronPackage();
  const chosen = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (chosen) return path.resolve(chosen);
  if (fs.existsSync(path.join(packageFolder, 'path.txt'))) return null;

  const cached = cachedFallback();
  if (cached) return cached;
  if (download(packageFolder)) return null;
  return installFallback() ?? stop(NO_ELECTRON);
}

/**
 * Makes Electron runnable, for this process and those it starts.
 * @returns {string} the path of its binary
 */
export function ensureElectron() {
  ensureSystemPackages(ELECTRON_LIBRARIES);
  const standIn = findStandIn();
  if (standIn) process.env.ELECTRON_OVERRIDE_DIST_PATH = standIn;
  // Editors built on Electron leave this set in their terminals, and it turns the app into Node.
  delete process.env.ELECTRON_RUN_AS_NODE;

  const binary = String(require('electron'));
  if (!fs.existsSync(binary)) {
    stop(`There is no Electron at ${binary}. Check ELECTRON_OVERRIDE_DIST_PATH.`);
  }
  return binary;
}

/** The environment in which Electron's binary acts as plain Node. */
export function asNode() {
  return { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };
}
