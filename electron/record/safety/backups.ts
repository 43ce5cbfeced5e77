import fs from 'node:fs';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import { localDay } from '../../../shared/record.ts';
import { connect, withDatabase } from './checks.ts';
import { writeCopy } from './copies.ts';
import { attempt } from '../store/errors.ts';
import { DRAFT_ENDING } from '../store/files.ts';
import { holdsMore } from './holdings.ts';
import type { Migrations } from '../store/migrations.ts';
import { countEnded, lastEnded } from '../statistics/results.ts';

/** How many of the newest are kept of each kind, so that routine ones never push out the others. */
const KEPT = {
  routine: 5,
  'before-migration': 5,
  'before-merge': 10,
  'before-restore': 10,
  'before-clear': 10,
};

export type Occasion = keyof typeof KEPT;

/** Also kept: the first routine backup of each of the last two tens of serials, and hundreds. */
const MILESTONES = [10, 100];

/** After one of these, games in older backups were removed on purpose. */
const CHOSEN_CHANGES: readonly string[] = ['before-restore', 'before-clear'];

/** Such as 0012-2026-03-14-routine.db. The serial orders them, whatever the clock has done. */
const BACKUP_NAME = /^(\d+)-\d+-\d\d-\d\d-([a-z-]+)\.db$/;

export interface Backup {
  file: string;
  serial: number;
  occasion: string;
  time: number;
}

export function backupsFolder(folder: string): string {
  return path.join(folder, 'backups');
}

/** Newest first. None if their folder is out of reach, which the next backup will tell of. */
export function listBackups(folder: string): Backup[] {
  try {
    const backups = fs.readdirSync(backupsFolder(folder)).flatMap((name) => {
      const [, serial, occasion] = BACKUP_NAME.exec(name) ?? [];
      const file = path.join(backupsFolder(folder), name);
      const stats = fs.statSync(file, { throwIfNoEntry: false });
      if (!occasion || !stats?.isFile()) return [];
      return [{ file, serial: Number(serial), occasion, time: stats.mtimeMs }];
    });
    return backups.sort((a, b) => b.serial - a.serial || b.time - a.time);
  } catch {
    return [];
  }
}

/** The backups whose games all belong in the record, newest first. */
export function standingBackups(folder: string): Backup[] {
  const backups = listBackups(folder);
  const change = backups.findIndex(({ occasion }) => CHOSEN_CHANGES.includes(occasion));
  return change < 0 ? backups : backups.slice(0, change);
}

/** Null if the backup cannot be read. It may be in any format, and is left untouched. */
export function askBackup<T>(backup: Backup, query: (db: Database) => T): T | null {
  const asked = attempt(() => withDatabase(connect(backup.file, { readonly: true }), query));
  return asked.ok ? asked.value : null;
}

function hasSameResults(backup: Backup, db: Database): boolean {
  const [count, last] = [countEnded(db), lastEnded(db)];
  return (
    askBackup(backup, (copy) => countEnded(copy) === count && lastEnded(copy) === last) === true
  );
}

/** One that cannot be deleted now, as Windows may refuse, is tried again after the next backup. */
function remove(file: string): void {
  attempt(() => fs.rmSync(file, { force: true }));
}

/** A kill in the middle of a backup leaves its draft behind. */
function removeDrafts(shelf: string): void {
  for (const name of fs.readdirSync(shelf)) {
    const [backupName = '', ending] = name.split(DRAFT_ENDING);
    if (ending !== undefined && BACKUP_NAME.test(backupName)) remove(path.join(shelf, name));
  }
}

function oldestOf(backups: readonly Backup[], occasion: string, kept: number): Backup[] {
  const alike = backups.filter((backup) => backup.occasion === occasion);
  const latest = backups[0]?.serial ?? 0;
  const milestones = (occasion === 'routine' ? MILESTONES : []).flatMap((span) =>
    [0, 1].map((back) =>
      alike.findLast(({ serial }) => Math.floor(serial / span) >= Math.floor(latest / span) - back),
    ),
  );
  return alike.slice(kept).filter((backup) => !milestones.includes(backup));
}

function writeBackup(db: Database, folder: string, occasion: Occasion, serial: number): string {
  const shelf = backupsFolder(folder);
  fs.mkdirSync(shelf, { recursive: true });
  removeDrafts(shelf);
  const name = `${String(serial).padStart(4, '0')}-${localDay(Date.now())}-${occasion}.db`;
  writeCopy(db, path.join(shelf, name));
  return path.join(shelf, name);
}

const nextSerial = (folder: string) => (listBackups(folder)[0]?.serial ?? 0) + 1;

/** Never replaces or prunes a backup that holds something the record lacks, unless it was cleared. */
export function takeBackup(
  db: Database,
  folder: string,
  occasion: Occasion,
  migrations: Migrations,
): void {
  const isSpare = (backup: Backup) =>
    standingBackups(folder).every(({ file }) => file !== backup.file) ||
    holdsMore(backup, db, migrations) === false;

  // With no new result, a routine backup takes the place of the last one and pushes none out.
  const [newest] = listBackups(folder);
  const isAlike = occasion === 'routine' && newest?.occasion === occasion;
  if (isAlike && hasSameResults(newest, db) && isSpare(newest)) {
    const renewed = attempt(() => writeBackup(db, folder, occasion, newest.serial));
    if (renewed.ok && renewed.value !== newest.file) remove(newest.file);
    // If another program holds the last one, this one needs a name of its own.
    if (renewed.ok) return;
  }

  writeBackup(db, folder, occasion, nextSerial(folder));
  const backups = listBackups(folder);
  const oldest = Object.entries(KEPT).flatMap((entry) => oldestOf(backups, ...entry));
  for (const backup of oldest.filter(isSpare)) remove(backup.file);
}

/** A backups folder that is out of reach must not stop all saving, so the copy then goes beside. */
export function backUpForMigration(db: Database, folder: string): void {
  try {
    writeBackup(db, folder, 'before-migration', nextSerial(folder));
  } catch {
    writeCopy(db, path.join(folder, 'parlour-before-migration.db'));
  }
}
