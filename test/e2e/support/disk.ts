// Real faults of the disk, where this system lets a test stage them.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { isRoot } from '../../../build/setup/system.mjs';
import { electronBinary } from './record.ts';
import { test } from './test.ts';

const succeeds = (program, ...args) => spawnSync(program, args).status === 0;

/** Runs a scene with the app's folder on a small disk of its own, and `fill` to use it up. */
export async function onSmallDisk(app, scene) {
  const isMounted = succeeds('mount', '-t', 'tmpfs', '-o', 'size=24m', 'tmpfs', app.folder);
  test.skip(!isMounted, 'needs the right to mount a tmpfs');

  const ballast = path.join(app.folder, 'ballast');
  function fill() {
    try {
      fs.appendFileSync(ballast, Buffer.alloc(25 * 2 ** 20));
    } catch (error) {
      if (error.code !== 'ENOSPC') throw error;
    }
  }
  try {
    await scene({ fill, makeRoom: () => fs.rmSync(ballast) });
  } finally {
    // On a full disk the app may ask before it quits.
    fs.rmSync(ballast, { force: true });
    await app.quit();
    succeeds('umount', '--lazy', app.folder);
  }
}

/** A program that starts Electron bound by file permissions, which root is not by default. */
export function electronUnderPermissions() {
  test.skip(process.platform === 'win32', 'needs POSIX file permissions');
  if (!isRoot) return electronBinary;

  const powers = '-dac_override,-dac_read_search';
  const without = [`--bounding-set=${powers}`, `--inh-caps=${powers}`];
  test.skip(!succeeds('setpriv', ...without, 'true'), "needs setpriv, to give up root's powers");
  const program = test.info().outputPath('electron');
  const script = `#!/bin/sh\nexec setpriv ${without.join(' ')} "${electronBinary}" "$@"\n`;
  fs.writeFileSync(program, script, { mode: 0o755 });
  return program;
}

export function setWritable(folder, isWritable) {
  succeeds('chmod', '-R', isWritable ? 'u+w' : 'a-w', folder);
}
