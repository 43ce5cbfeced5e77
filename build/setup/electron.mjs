import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { announce, manifestOf, root, stop } from './run.mjs';
import { ELECTRON_LIBRARIES, ensureSystemPackages, isRoot } from './system.mjs';

const require = createRequire(import.meta.url);
const INSTALLER = 'install.js';
const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;

const cacheHome = process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache');
/** It exists only on a machine where the download has failed before. */
const BORROWED = path.join(cacheHome, 'parlour', 'electron-41');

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

/** @param {string} folder */
function mayWriteTo(folder) {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * What a user would type to download Electron.
 * @param {string} packageFolder
 */
function downloadCommand(packageFolder) {
  const command = `"${process.execPath}" "${path.join(packageFolder, INSTALLER)}"`;
  return mayWriteTo(packageFolder) ? command : `sudo ${command}`;
}

/** @param {string} packageFolder */
function download(packageFolder) {
  if (!mayWriteTo(packageFolder)) {
    stop(`Electron has yet to be downloaded into a folder that you may not write to. Run this once:

  ${downloadCommand(packageFolder)}`);
  }

  announce('Downloading Electron');
  const { status } = spawnSync(process.execPath, [path.join(packageFolder, INSTALLER)], {
    stdio: ['ignore', 'inherit', 'ignore'],
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  return status === 0;
}

/** @returns {string | null} a folder to use in place of the official download */
function findOtherElectron() {
  const packageFolder = findElectronPackage();
  const chosen = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (chosen) return path.resolve(chosen);
  if (fs.existsSync(path.join(packageFolder, 'path.txt'))) return null;

  // The download is not tried again, as a blocked one can take minutes to fail.
  if (!fs.existsSync(BORROWED) && download(packageFolder)) return null;
  const { borrowElectron } = require('../blocked-downloads/borrowed-electron.mjs');
  borrowElectron(BORROWED, downloadCommand(packageFolder));
  return BORROWED;
}

/**
 * Makes Electron runnable, for this process and those it starts.
 * @returns {string} the path of its binary
 */
export function ensureElectron() {
  ensureSystemPackages(ELECTRON_LIBRARIES);
  const other = findOtherElectron();
  if (other) process.env.ELECTRON_OVERRIDE_DIST_PATH = other;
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
