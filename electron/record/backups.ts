import fs from 'node:fs';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import { localDay } from '../../shared/record.ts';
import { checkPages, connect, withDatabase } from './checks.ts';
import { DRAFT_ENDING, removeCompanions, writeWhole } from './files.ts';

/** How many are kept of each kind, so that routine backups never push out the others. */
const KEPT = { routine: 5, 'before-migration': 5, 'before-restore': 10, 'before-clear': 10 };

type Occasion = keyof typeof KEPT;

/** Such as 0012-2026-03-14-routine.db. The serial orders them, whatever the clock has done. */
const BACKUP_NAME = /^(\d+)-\d+-\d\d-\d\d-([a-z-]+)\.db$/;

export interface Backup {
  file: string;
  serial: number;
  occasion: string;
  time: number;
}

function shelfOf(folder: string): string {
  return path.join(folder, 'backups');
}

/** Newest first. */
export function listBackups(folder: string): Backup[] {
  const shelf = shelfOf(folder);
  if (!fs.existsSync(shelf) || !fs.statSync(shelf).isDirectory()) return [];
  const backups = fs.readdirSync(shelf).flatMap((name) => {
    const [, serial, occasion] = BACKUP_NAME.exec(name) ?? [];
    const file = path.join(shelf, name);
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!occasion || !stats?.isFile()) return [];
    return [{ file, serial: Number(serial), occasion, time: stats.mtimeMs }];
  });
  return backups.sort((a, b) => b.serial - a.serial);
}

/** Writes the record as one self-contained file, which appears only once it has been checked. */
export function writeCopy(db: Database, file: string): void {
  writeWhole(file, (draft) => {
    db.prepare('VACUUM INTO ?').run(draft);
    withDatabase(connect(draft, { readonly: true }), checkPages);
    // The log of a database that had this name would be read as part of the copy.
    removeCompanions(file);
  });
}

/** A kill in the middle of a backup leaves its draft behind. */
function removeDrafts(shelf: string): void {
  for (const name of fs.readdirSync(shelf)) {
    const [backupName = '', ending] = name.split(DRAFT_ENDING);
    if (ending !== undefined && BACKUP_NAME.test(backupName)) fs.rmSync(path.join(shelf, name));
  }
}

export function takeBackup(db: Database, folder: string, occasion: Occasion): void {
  const shelf = shelfOf(folder);
  fs.mkdirSync(shelf, { recursive: true });
  removeDrafts(shelf);

  const earlier = listBackups(folder);
  const serial = String((earlier[0]?.serial ?? 0) + 1).padStart(4, '0');
  writeCopy(db, path.join(shelf, `${serial}-${localDay(Date.now())}-${occasion}.db`));

  const alike = earlier.filter((backup) => backup.occasion === occasion);
  for (const { file } of alike.slice(KEPT[occasion] - 1)) fs.rmSync(file, { force: true });
}
