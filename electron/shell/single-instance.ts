import fs from 'node:fs';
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

/** False if Parlour is already running on this folder; that one is then told to show itself. */
export function isOnlyInstance(folder: string): boolean {
  // The lock is a file in the folder, so a full or read-only one refuses it with nobody there.
  return app.requestSingleInstanceLock() || !canWriteTo(folder);
}
