import { listBackups } from './backups.ts';
import { attempt } from './faults.ts';
import { hasLog, recordFile } from './files.ts';

const FIRST_CHECK_MS = 5000;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/**
 * Sees that an app which is only ever killed, or never closed, still leaves a backup a day.
 * Start it before the record is opened. Returns the function that stops it.
 */
export function watchBackups(folder: string, backUp: () => void): () => void {
  // A clean quit leaves no log, and a backup that lacks nothing up to this start, however old.
  let completeAt = 0;
  attempt(() => {
    if (!hasLog(recordFile(folder))) completeAt = Date.now();
  });

  function isDue(): boolean {
    const newest = listBackups(folder)[0];
    return !newest || Math.abs(Date.now() - Math.max(newest.time, completeAt)) > DAY_MS;
  }

  function check(): void {
    timer = setTimeout(check, HOUR_MS).unref();
    attempt(() => {
      if (isDue()) backUp();
    });
  }

  let timer = setTimeout(check, FIRST_CHECK_MS).unref();
  return () => clearTimeout(timer);
}
