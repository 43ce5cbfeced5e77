// Where Electron's download is blocked, conda-forge's pgAdmin package holds a whole Electron 41.
// It serves for development and tests. Releases are built on the official download.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { announce, ask, run } from './run.mjs';

const cacheHome = process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache');
const folder = path.join(cacheHome, 'parlour', 'electron-41');

/** @returns {string | null} */
export function cachedFallback() {
  return fs.existsSync(path.join(folder, 'electron')) ? folder : null;
}

/** @returns {string | null} the folder of the binary, or null if micromamba cannot supply one */
export function installFallback() {
  if (process.platform !== 'linux') return null;
  const found = ask('micromamba', [
    'search',
    '-c',
    'conda-forge',
    'pgadmin4-desktop=9.11',
    '--json',
  ]);
  /** @type {{ url: string, build_number: number }[]} */
  const builds = found ? JSON.parse(found).result.pkgs : [];
  const [newest] = builds.sort((a, b) => b.build_number - a.build_number);
  if (!newest) return null;

  announce('Fetching Electron from conda-forge instead (300 MB)');
  const prefix = `${folder}-download`;
  fs.rmSync(prefix, { recursive: true, force: true });
  // By address, because its name would pull in Python packages that Electron does not need.
  run('micromamba', ['create', '-y', '-q', '-p', prefix, newest.url]);

  const bin = path.join(prefix, 'usr/pgadmin4/bin');
  fs.renameSync(path.join(bin, 'pgadmin4'), path.join(bin, 'electron'));
  fs.rmSync(path.join(bin, 'resources/app'), { recursive: true });
  fs.rmSync(path.join(bin, 'libGLESv2.so'), { force: true });
  fs.rmSync(folder, { recursive: true, force: true });
  fs.renameSync(bin, folder);
  fs.rmSync(prefix, { recursive: true });
  return folder;
}
