import fs from 'node:fs';
import path from 'node:path';
import { localDay, type RecordNotice } from '../../shared/record.ts';
import { listBackups, type Backup } from './backups.ts';
import { checkHeader, connect, withDatabase } from './checks.ts';
import { isDamage, problemOf } from './faults.ts';
import { moveDatabase, recordFile, writeWhole } from './files.ts';
import { installRecord } from './restore.ts';
import { migrate, type Migrations } from './schema.ts';

function nameForDamaged(folder: string): string {
  for (let serial = 1; ; serial++) {
    const file = path.join(folder, `parlour-damaged-${localDay(Date.now())}-${serial}.db`);
    if (!fs.existsSync(file) && !fs.existsSync(`${file}-wal`)) return file;
  }
}

function installIfGood(
  backup: Backup,
  folder: string,
  migrations: Migrations,
  makeWay: () => void,
): boolean {
  try {
    checkHeader(backup.file, migrations);
    installRecord(backup.file, folder, migrations, makeWay);
    return true;
  } catch (error) {
    if (isDamage(error) || problemOf(error).code === 'newer-file') return false;
    // A full disk is no reason to pass over a good backup.
    throw error;
  }
}

function installBlank(folder: string, migrations: Migrations, makeWay: () => void): void {
  writeWhole(recordFile(folder), (draft) => {
    withDatabase(connect(draft), (db) => {
      migrate(db, migrations);
      db.pragma('journal_mode = WAL');
    });
    makeWay();
  });
}

/**
 * Puts the newest good backup, or else an empty record, in the place of a damaged or missing one.
 * Returns what to tell the player: nothing on a first launch.
 */
export function replaceRecord(folder: string, migrations: Migrations): RecordNotice | null {
  const file = recordFile(folder);
  const missing = !fs.existsSync(file);
  const keptAs = nameForDamaged(folder);
  const setAside = () => moveDatabase(file, keptAs);

  const backups = listBackups(folder);
  for (const backup of backups) {
    if (!installIfGood(backup, folder, migrations, setAside)) continue;
    return missing
      ? { code: 'missing-and-restored', backupTime: backup.time }
      : { code: 'damaged-and-restored', keptAs, backupTime: backup.time };
  }

  installBlank(folder, migrations, setAside);
  if (!missing) return { code: 'damaged-and-empty', keptAs };
  return backups.length > 0 ? { code: 'missing-and-empty' } : null;
}
