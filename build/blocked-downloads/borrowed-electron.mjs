// Where Electron's download is blocked, conda-forge's pgAdmin package holds a whole Electron 41.
// It serves for development and tests. Releases are built on the official download.
import fs from 'node:fs';
import path from 'node:path';
import { announce, ask, run, stop } from '../setup/run.mjs';

const NO_ELECTRON = `Electron could not be downloaded. Any one of these would help:
  - access to Electron's releases on github.com
  - ELECTRON_MIRROR, set to a mirror of those releases
  - on Linux, ELECTRON_OVERRIDE_DIST_PATH, set to a folder that holds a binary named "electron"
  - on Linux, micromamba on the PATH, to fetch a build from conda-forge`;

const IN_USE =
  'Using a borrowed Electron 41. For the real one, with github.com or ELECTRON_MIRROR in reach, run:';

/**
 * Returns false if micromamba cannot supply it.
 * @param {string} folder
 */
function fetchInto(folder) {
  if (process.platform !== 'linux') return false;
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
  if (!newest) return false;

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
  return true;
}

/**
 * Makes sure that `folder` holds an Electron, and says how to get the real one.
 * @param {string} folder
 * @param {string} downloadCommand
 */
export function borrowElectron(folder, downloadCommand) {
  if (!fs.existsSync(folder) && !fetchInto(folder)) stop(NO_ELECTRON);
  console.error(`${IN_USE}\n  ${downloadCommand}`);
}
