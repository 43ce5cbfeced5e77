import fs from 'node:fs';
import { checkFormat, checkHeader, checkPages, connect, withDatabase } from './checks.ts';
import { Fault } from './faults.ts';
import {
  copyDatabase,
  recordFile,
  refuseLiveRecord,
  removeCompanions,
  writeWhole,
} from './files.ts';
import { migrate, type Migrations } from './schema.ts';

const MAX_RESTORE_BYTES = 1_000_000_000;

/** Refuses at once what can be refused without reading a file through. */
export function checkChosenFile(file: string, folder: string, migrations: Migrations): void {
  const stats = fs.statSync(file);
  if (!stats.isFile()) throw new Fault({ code: 'not-a-file' });
  refuseLiveRecord(file, folder);
  if (stats.size > MAX_RESTORE_BYTES) {
    throw new Fault({ code: 'too-large', bytes: stats.size, limit: MAX_RESTORE_BYTES });
  }
  checkHeader(file, migrations);
}

/**
 * Makes a copy of `source` the record in `folder`. `makeWay` closes the present record and puts
 * it somewhere safe; it is called only once the copy has passed every check.
 */
export function installRecord(
  source: string,
  folder: string,
  migrations: Migrations,
  makeWay: () => void,
): void {
  const file = recordFile(folder);
  writeWhole(file, (draft) => {
    copyDatabase(source, draft);
    withDatabase(connect(draft), (db) => {
      checkFormat(db, migrations);
      checkPages(db);
      migrate(db, migrations);
      // Leaving WAL mode folds the log into the file, and throws if it cannot.
      db.pragma('journal_mode = DELETE');
      db.pragma('journal_mode = WAL');
    });
    makeWay();
    removeCompanions(file);
  });
}
