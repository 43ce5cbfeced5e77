// Reads the whole record through, and compares it with its backups.
import type { Done } from '../../../shared/record.ts';
import type { Job } from '../../background/pool.ts';
import { attempt } from '../store/errors.ts';
import { recordFile } from '../store/files.ts';
import { MIGRATIONS } from '../store/migrations.ts';
import { standingBackups } from './backups.ts';
import { checkContents, connect, withDatabase } from './checks.ts';
import { holdsMore } from './holdings.ts';

/** Returns whether a backup holds more. Throws if the record is damaged. */
function sweep(folder: string): boolean {
  // Listed first, since a backup made meanwhile may be ahead of what is read here.
  const backups = standingBackups(folder);
  return withDatabase(connect(recordFile(folder), { readonly: true }), (db) => {
    db.transaction(checkContents)(db);
    return backups.some((backup) => holdsMore(backup, db, MIGRATIONS));
  });
}

/** Never cancel it: ending a thread in the middle of a call to SQLite is not safe. */
export const sweepJob: Job<string, Done<boolean>> = {
  name: 'sweep',
  run: (folder) => attempt(() => sweep(folder)),
};
