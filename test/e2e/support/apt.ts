import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { findProgram, isRoot } from '../../../build/setup/system.mjs';

const [APT_GET, DPKG_QUERY] = ['apt-get', 'dpkg-query'].map(findProgram);

/** Where a package or its scripts would put an app's files. */
const SYSTEM_FOLDERS = ['/etc', '/usr/bin', '/usr/share', '/var/lib/dpkg'];

/** Why the tests may not install and purge the deb on this system, or null if they may. */
export function reasonToLeaveAptAlone() {
  if (!isRoot || !APT_GET) return 'installing the deb takes root and apt';
  const query = ['--show', '--showformat=${db:Status-Status}', 'parlour'];
  const state = spawnSync(DPKG_QUERY, query, { encoding: 'utf8' }).stdout;
  return ['', 'not-installed'].includes(state) ? null : 'this system has a parlour package already';
}

export function apt(...args) {
  const options = ['--yes', '-o', 'DPkg::Lock::Timeout=300', '-o', 'APT::Get::AutomaticRemove=no'];
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync(APT_GET, [...options, ...args], { env, stdio: 'pipe' });
}

/** Every file, folder and link of the system that has Parlour in its name. */
export function tracesOfParlour() {
  const search = [...SYSTEM_FOLDERS, '-iname', '*parlour*'];
  const found = execFileSync('find', search, { encoding: 'utf8' }).split('\n');
  return [...found.filter(Boolean), ...['/opt/Parlour'].filter(fs.existsSync)].sort();
}
