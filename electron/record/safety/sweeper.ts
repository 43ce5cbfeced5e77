// A thread that reads the whole record through, and holds it against its backups.
import { parentPort, workerData } from 'node:worker_threads';
import { standingBackups } from './backups.ts';
import { checkContents, connect, withDatabase } from './checks.ts';
import { attempt } from '../store/errors.ts';
import { recordFile } from '../store/files.ts';
import { holdsMore } from './holdings.ts';
import { MIGRATIONS } from '../store/migrations.ts';

/** Returns whether a backup holds more. Throws if the record is damaged. */
function sweep(folder: string): boolean {
  // Listed first, since a backup made meanwhile may be ahead of what is read here.
  const backups = standingBackups(folder);
  return withDatabase(connect(recordFile(folder), { readonly: true }), (db) => {
    db.transaction(checkContents)(db);
    return backups.some((backup) => holdsMore(backup, db, MIGRATIONS));
  });
}

parentPort?.postMessage(attempt(() => sweep(String(workerData))));
