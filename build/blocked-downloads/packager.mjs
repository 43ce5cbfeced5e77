// Where Electron could not be downloaded, neither can the packager's 7-Zip and fpm.
import fs from 'node:fs';
import path from 'node:path';
import { stop } from '../setup/run.mjs';
import { ensureSystemPackages, findProgram } from '../setup/system.mjs';

const SEVEN_ZIP = { file: '7za', apt: 'p7zip-full', dnf: 'p7zip', pacman: 'p7zip' };
const DPKG = { file: 'dpkg-deb', apt: 'dpkg', dnf: 'dpkg', pacman: 'dpkg' };

/**
 * Points the packager at this system's tools. Returns its settings for the Electron in use.
 * @param {string} electronDist
 * @param {readonly string[]} targets
 */
export function packageWithoutDownloads(electronDist, targets) {
  if (targets.includes('tar.gz') && !process.env.ELECTRON_BUILDER_7ZIP_PATH) {
    ensureSystemPackages([SEVEN_ZIP]);
    process.env.ELECTRON_BUILDER_7ZIP_PATH = findProgram(SEVEN_ZIP.file);
  }
  if (targets.includes('deb')) {
    ensureSystemPackages([DPKG]);
    process.env.CUSTOM_FPM_PATH = path.join(import.meta.dirname, 'fpm.mjs');
  }

  const versionFile = path.join(electronDist, 'version');
  if (!fs.existsSync(versionFile)) stop(`${electronDist} is not a whole Electron distribution.`);
  return { electronDist, electronVersion: fs.readFileSync(versionFile, 'utf8').trim() };
}
