import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { app } from 'electron';

function canWriteTo(folder: string): boolean {
  try {
    const probe = fs.mkdtempSync(`${folder}/probe-`);
    fs.rmdirSync(probe);
    return true;
  } catch {
    return false;
  }
}

/** Outside Windows, the lock is a link to "HOST-PID". A kill leaves it behind. */
function isLockHeld(folder: string): boolean {
  try {
    const holder = fs.readlinkSync(path.join(folder, 'SingletonLock'));
    const pid = Number(holder.split('-').at(-1));
    // Signal 0 only asks whether the process is there.
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** False if Parlour is already running on this folder; that one is then told to show itself. */
export function isOnlyInstance(folder: string): boolean {
  if (app.requestSingleInstanceLock()) return true;
  // The lock is a file in the folder, so a full or read-only one refuses it with nobody there.
  return !canWriteTo(folder) && !isLockHeld(folder);
}

/** Starts Parlour afresh when this one has quit. */
export function relaunchAtExit(): void {
  if (process.platform !== 'linux') return app.relaunch();
  // Electron's way would bar the new process from gaining privileges, as a setuid sandbox must.
  app.once('quit', () => {
    app.releaseSingleInstanceLock();
    // An AppImage's own program is in a mount that goes when it quits.
    const program = process.env.APPIMAGE ?? process.execPath;
    spawn(program, process.argv.slice(1), { detached: true, stdio: 'ignore' });
  });
}
