import fs from 'node:fs';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import { localDay, type RecordNotice } from '../../shared/record.ts';
import { lacksLastAttempt } from './attempts.ts';
import { askBackup, listBackups, standingBackups, type Backup } from './backups.ts';
import { connect, withDatabase } from './checks.ts';
import { loadFile } from './copies.ts';
import { attempt } from './faults.ts';
import { moveDatabase, recordFile, writeWhole } from './files.ts';
import { mergeBackup } from './merge.ts';
import { countEnded, lastEnded } from './results.ts';
import { lossesOf, salvage } from './salvage.ts';
import type { Migrations } from './migrations.ts';
import { blankRecord } from './schema.ts';
import { statement } from './statements.ts';

function nameForDamaged(folder: string): string {
  for (let serial = 1; ; serial++) {
    const file = path.join(folder, `parlour-damaged-${localDay(Date.now())}-${serial}.db`);
    if (!fs.existsSync(file) && !fs.existsSync(`${file}-wal`)) return file;
  }
}

/** False if the backup is no good. A failure to write what it holds is thrown. */
function addBackup(db: Database, backup: Backup, migrations: Migrations): boolean {
  const loaded = attempt(() => loadFile(backup.file, migrations));
  if (loaded.ok) withDatabase(loaded.value, (copy) => mergeBackup(db, copy));
  return loaded.ok;
}

/** The old file is set aside only once the new one is whole. */
function install(copy: Database, file: string, keptAs: string): void {
  writeWhole(file, (draft) => {
    copy.prepare('VACUUM INTO ?').run(draft);
    withDatabase(connect(draft), (db) => db.pragma('journal_mode = WAL'));
    moveDatabase(file, keptAs);
  });
}

/**
 * Makes a damaged or missing record anew, from what can be read of it, the newest good backup and
 * whatever `amend` adds. Returns what to tell the player: nothing on a first launch.
 */
export function rebuildRecord(
  folder: string,
  migrations: Migrations,
  amend: (db: Database) => void,
): RecordNotice | null {
  const file = recordFile(folder);
  const salvaged = fs.existsSync(file) ? salvage(file, migrations) : null;
  // When nothing else says what the record held, even a backup from before a clearing will do.
  const backups = salvaged?.knowsAll ? standingBackups(folder) : listBackups(folder);

  return withDatabase(salvaged?.copy ?? blankRecord(migrations), (copy) => {
    const backup = backups.find((candidate) => addBackup(copy, candidate, migrations));
    amend(copy);
    const keptAs = nameForDamaged(folder);
    install(copy, file, keptAs);

    const outcome = { has: countEnded(copy), backupTime: backup?.time ?? null };
    if (salvaged) return { code: 'damaged', keptAs, ...outcome, ...lossesOf(salvaged) };
    return backups.length > 0 ? { code: 'missing', ...outcome } : null;
  });
}

function isAhead(backup: Backup, db: Database, comparesCounts: boolean): boolean {
  const hasEnded = statement(db, 'SELECT 1 FROM games WHERE id = ? AND ended');
  const answer = askBackup(backup, (copy) => {
    const last = lastEnded(copy);
    if (lacksLastAttempt(db, copy)) return true;
    return (last && !hasEnded.get(last)) || (comparesCounts && countEnded(copy) > countEnded(db));
  });
  return answer === true;
}

/** Brings back the games and attempts of a record that is sound but has gone back in time. */
export function catchUp(db: Database, folder: string, migrations: Migrations): RecordNotice[] {
  return standingBackups(folder).flatMap((backup, place) => {
    // Counting the games of every backup would slow the start.
    if (!isAhead(backup, db, place === 0)) return [];
    const before = countEnded(db);
    addBackup(db, backup, migrations);
    const games = countEnded(db) - before;
    return games > 0 ? [{ code: 'caught-up' as const, games, backupTime: backup.time }] : [];
  });
}
