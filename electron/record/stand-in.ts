import fs from 'node:fs';
import type { Database } from 'better-sqlite3';
import { listBackups } from './backups.ts';
import { connect, withDatabase } from './checks.ts';
import { loadBytes, loadFile } from './copies.ts';
import { recordFile } from './files.ts';
import type { Migrations } from './schema.ts';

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
    ...(live?.open ? [() => copyOf(live)] : []),
    () => loadFile(file, migrations),
    ...(fs.existsSync(`${file}-wal`)
      ? [() => withDatabase(connect(file, { readonly: true }), copyOf)]
      : []),
    () => loadBytes(fs.readFileSync(file), migrations),
    ...listBackups(folder).map((backup) => () => loadFile(backup.file, migrations)),
  ];
  for (const load of ways) {
    try {
      return load();
    } catch {
      continue;
    }
  }
  return null;
}
