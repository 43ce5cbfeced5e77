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
