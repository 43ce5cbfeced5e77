import fs from 'node:fs';
import type { Database } from 'better-sqlite3';
import { listBackups } from './backups.ts';
import { connect, withDatabase } from './checks.ts';
import { loadBytes, loadFile } from './copies.ts';
import { attempt } from './faults.ts';
import { hasLog, recordFile } from './files.ts';
import type { Migrations } from './migrations.ts';

/** A copy of the record in memory, to play on while the file cannot be written. */
export function copyIntoMemory(
  folder: string,
  live: Database | null,
  migrations: Migrations,
): Database | null {
  const file = recordFile(folder);
  const copyOf = (db: Database) => loadBytes(db.serialize(), migrations);
  // The most recent first. A full disk may leave no room for the scratch copy that a log needs.
  const ways = [
    () => live?.open && copyOf(live),
    () => loadFile(file, migrations),
    () => hasLog(file) && withDatabase(connect(file, { readonly: true }), copyOf),
    () => loadBytes(fs.readFileSync(file), migrations),
    ...listBackups(folder).map((backup) => () => loadFile(backup.file, migrations)),
  ];
  for (const load of ways) {
    const loaded = attempt(load);
    if (loaded.ok && loaded.value) return loaded.value;
  }
  return null;
}
