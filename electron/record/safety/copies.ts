import type { Database } from 'better-sqlite3';
import { checkContents, connect, withDatabase } from './checks.ts';
import { removeCompanions, writeWhole } from '../store/files.ts';

/**
 * Writes the record as one self-contained file, which appears only once it has been checked.
 * `makeWay` is called just before.
 */
export function writeCopy(db: Database, file: string, makeWay = removeCompanions): void {
  writeWhole(file, (draft) => {
    db.prepare('VACUUM INTO ?').run(draft);
    withDatabase(connect(draft, { readonly: true }), checkContents);
    // The log of a database that had this name would be read as part of the copy.
    makeWay(file);
  });
}
