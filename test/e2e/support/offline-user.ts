import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const NOBODY = 65534;

const isLinux = process.platform === 'linux';
const isRoot = process.getuid?.() === 0;

const works = ([program, ...args]) => isLinux && spawnSync(program, [...args, 'true']).status === 0;

const AS_ORDINARY_USER = isRoot
  ? ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups']
  : [];

/** A network namespace of its own, with nothing in it. Root needs no user namespace for that. */
const OFFLINE = [
  ['unshare', '--net', ...AS_ORDINARY_USER],
  [...AS_ORDINARY_USER, 'unshare', '--net', '--map-current-user'],
].find(works);

const PREFIX = OFFLINE ?? AS_ORDINARY_USER;

/** Containers, and systems other than Linux, may not allow these. */
export const canGoOffline = OFFLINE !== undefined;
export const canSandbox = !isLinux || works([...PREFIX, 'unshare', '--map-root-user']);

/** Starts a program as someone who is not root, has no network, and has `home` for a home. */
export function spawnAsOfflineUser(command, home, stdio) {
  const [program, ...args] = [...PREFIX, ...command];
  if (!isLinux) return spawn(program, args, { cwd: home, stdio });

  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  const displayKey = path.join(home, '.Xauthority');
  if (XAUTHORITY) fs.copyFileSync(XAUTHORITY, displayKey);
  if (isRoot) spawnSync('chown', ['-R', `${NOBODY}:${NOBODY}`, home]);
  const env = { PATH, DISPLAY, XAUTHORITY: displayKey, HOME: home };
  return spawn(program, args, { cwd: home, env, stdio });
}
