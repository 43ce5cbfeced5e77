import fs from 'node:fs';
import path from 'node:path';
import { announce, ask, run, stop } from './run.mjs';

export const isRoot = process.getuid?.() === 0;

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * @typedef {object} Need
 * @property {string} file a shared library or a program
 * @property {string} apt
 * @property {string} dnf
 * @property {string} pacman
 */

/** @type {Need[]} */
export const ELECTRON_LIBRARIES = [
  { file: 'libgtk-3.so.0', apt: 'libgtk-3-0', dnf: 'gtk3', pacman: 'gtk3' },
  { file: 'libnss3.so', apt: 'libnss3', dnf: 'nss', pacman: 'nss' },
  { file: 'libasound.so.2', apt: 'libasound2', dnf: 'alsa-lib', pacman: 'alsa-lib' },
  { file: 'libgbm.so.1', apt: 'libgbm1', dnf: 'mesa-libgbm', pacman: 'mesa' },
];

/** @type {Need[]} */
export const VIRTUAL_DISPLAY = [
  { file: 'xvfb-run', apt: 'xvfb', dnf: 'xorg-x11-server-Xvfb', pacman: 'xorg-server-xvfb' },
  { file: 'xauth', apt: 'xauth', dnf: 'xorg-x11-xauth', pacman: 'xorg-xauth' },
];

/**
 * For the tests on a real desktop: keys in several layouts, small displays, and Wayland.
 * @type {Need[]}
 */
export const REAL_DESKTOP = [
  { file: 'xdotool', apt: 'xdotool', dnf: 'xdotool', pacman: 'xdotool' },
  { file: 'openbox', apt: 'openbox', dnf: 'openbox', pacman: 'openbox' },
  { file: 'xwininfo', apt: 'x11-utils', dnf: 'xwininfo', pacman: 'xorg-xwininfo' },
  { file: 'setxkbmap', apt: 'x11-xkb-utils', dnf: 'setxkbmap', pacman: 'xorg-setxkbmap' },
  { file: 'weston', apt: 'weston', dnf: 'weston', pacman: 'weston' },
];

/**
 * For `npm run orca`.
 * @type {Need[]}
 */
export const SCREEN_READER = [
  { file: 'orca', apt: 'orca', dnf: 'orca', pacman: 'orca' },
  { file: 'dbus-daemon', apt: 'dbus-daemon', dnf: 'dbus-daemon', pacman: 'dbus' },
];

/** @param {string} program */
export function findProgram(program) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return folders.map((folder) => path.resolve(folder, program)).find(fs.existsSync);
}

/** @param {readonly Need[]} needs */
function findMissing(needs) {
  const libraries = ask('/sbin/ldconfig', ['-p']);
  return needs.filter(({ file }) => {
    if (!file.includes('.so')) return !findProgram(file);
    // Without ldconfig there is no telling, so let Electron try.
    return libraries !== null && !libraries.includes(file);
  });
}

/**
 * Ubuntu 24.04 and Debian 13 renamed some libraries with a t64 suffix.
 * @param {Need} need
 */
function aptName({ apt }) {
  return ask('apt-cache', ['show', `${apt}t64`]) ? `${apt}t64` : apt;
}

/** @param {readonly Need[]} missing */
function installCommand(missing) {
  if (findProgram('dnf')) return `sudo dnf install ${missing.map(({ dnf }) => dnf).join(' ')}`;
  if (findProgram('pacman'))
    return `sudo pacman -S ${missing.map(({ pacman }) => pacman).join(' ')}`;
  return `sudo apt-get update && sudo apt-get install ${missing.map(aptName).join(' ')}`;
}

export function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // Electron's installer requires an ES module, which the versions between cannot do.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  stop(`Parlour needs Node 20.19, or 22.12 or later, and this is ${process.version}.`);
}

/** @param {readonly Need[]} needs */
export function ensureSystemPackages(needs) {
  if (process.platform !== 'linux') return;
  const missing = findMissing(needs);
  if (missing.length === 0) return;

  const files = missing.map(({ file }) => file).join(', ');
  if (!isRoot || !findProgram('apt-get')) {
    stop(`This system lacks ${files}. Run this, then try again:\n\n  ${installCommand(missing)}`);
  }
  announce(`Installing system packages for ${files}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-q'], { env });
  run('apt-get', ['install', '-qy', '--no-install-recommends', ...missing.map(aptName)], { env });
}

/**
 * Runs a program that opens windows. Linux gets a virtual display of its own, so that the
 * windows have room and nothing takes their focus.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runWithDisplay(program, args, options) {
  const usesOwnDisplay = process.platform !== 'linux' || (hasDisplay && !findProgram('xvfb-run'));
  if (usesOwnDisplay) {
    run(program, args, options);
    return;
  }
  ensureSystemPackages(VIRTUAL_DISPLAY);
  run('xvfb-run', ['-a', '-s', '-screen 0 3840x2260x24', program, ...args], options);
}
