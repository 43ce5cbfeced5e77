// The one path by which a record is recovered: what is sound in it, then its backups, then what
// waits beside it, and then this run's own writes.
import fs from 'node:fs';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import { localDay, type Recovery } from '../../../shared/record.ts';
import { askBackup, listBackups, standingBackups, type Backup } from './backups.ts';
import { withDatabase } from './checks.ts';
import { writeCopy } from './copies.ts';
import { attempt } from '../store/errors.ts';
import { moveDatabase, recordFile } from '../store/files.ts';
import { mayHoldMore } from './holdings.ts';
import { harmedGame, lossesOf } from './losses.ts';
import { mergeOwnCopy } from './merge.ts';
import type { Migrations } from '../store/migrations.ts';
import { readRecord, type Reading } from './reading.ts';
import { countEnded } from '../statistics/results.ts';
import { countSave, savesIn, savesNoted } from '../store/saves.ts';
import { blankRecord } from '../store/schema.ts';
import type { Row } from '../store/statements.ts';
import { waitingFile } from './waiting.ts';
import { commit, type Write } from '../store/write.ts';

export interface Sources {
  folder: string;
  migrations: Migrations;
  /** This run's latest, saved or not. */
  writes: readonly Write[];
}

const asSound = (copy: Database): Reading => ({
  copy,
  knowsAll: true,
  harms: [],
  torn: [],
  damage: null,
});

const asEmpty = (migrations: Migrations): Reading => ({
  ...asSound(blankRecord(migrations)),
  knowsAll: false,
});

/** How many saves the record must have had. */
function savesExpected(folder: string): number {
  const [newest] = standingBackups(folder);
  return Math.max(savesNoted(folder), (newest && askBackup(newest, savesIn)) ?? 0);
}

/** Takes from the newest sound backup, and from any other that may hold more. */
function addBackups({ copy, knowsAll }: Reading, { folder, migrations }: Sources) {
  const ownSaves = savesIn(copy);
  const standing = standingBackups(folder).length;
  const used: (Backup & { saves: number })[] = [];
  const regained: Row[] = [];
  for (const [place, backup] of listBackups(folder).entries()) {
    const hasSound = used.some(({ saves }) => saves >= 0);
    // When nothing else says what the record held, even a backup from before a clearing will do.
    if (place >= standing && (knowsAll || used.length > 0)) break;
    if (hasSound && !mayHoldMore(backup, copy)) continue;
    const read = attempt(() => readRecord(backup.file, migrations));
    if (!read.ok) continue;
    withDatabase(read.value.copy, (source) => {
      const saves = read.value.damage ? -1 : savesIn(source);
      const isLater = used.length === 0 && ownSaves > 0 && saves > ownSaves;
      const taken = mergeOwnCopy(copy, source, isLater);
      regained.push(...taken);
      if (saves >= 0 || taken.length > 0) used.push({ ...backup, saves });
    });
  }
  const backupSaves = Math.max(0, ...used.map(({ saves }) => saves));
  return { regained, backupSaves, backupTime: used[0]?.time ?? null };
}

/** Null if nothing waits that this release can read. */
function addWaiting(db: Database, { folder, migrations }: Sources): Reading | null {
  const file = waitingFile(folder);
  if (!fs.existsSync(file)) return null;
  const read = attempt(() => readRecord(file, migrations));
  if (!read.ok) return null;
  withDatabase(read.value.copy, (waiting) => mergeOwnCopy(db, waiting, true));
  return read.value;
}

/** Fills the gaps of what was `found`, and says what could not be filled. */
function fill(found: Reading, code: Recovery['code'], sources: Sources): Recovery {
  const { copy } = found;
  const [ownSaves, noted] = [savesIn(copy), savesNoted(sources.folder)];
  const expected = Math.max(ownSaves, savesExpected(sources.folder));
  const { regained, backupSaves, backupTime } = addBackups(found, sources);
  addWaiting(copy, sources);
  commit(copy, sources.writes);
  countSave(copy, Math.max(expected, savesIn(copy)));

  const isComplete = ownSaves + noted > 0 && backupSaves >= expected;
  const rewritten = new Set(sources.writes.map(({ game }) => game));
  const losses = lossesOf(copy, found, { isComplete, rewritten });
  if (code === 'behind') losses.games = regained.map((row) => harmedGame(row, 'restored'));
  const lacksLatest = ownSaves > 0 && Math.max(ownSaves, backupSaves) < expected;
  return { code, ...losses, has: countEnded(copy), backupTime, lacksLatest, keptAs: null };
}

function keepAside(file: string, folder: string): string {
  for (let serial = 1; ; serial++) {
    const name = path.join(folder, `parlour-damaged-${localDay(Date.now())}-${serial}.db`);
    if (fs.existsSync(name) || fs.existsSync(`${name}-wal`)) continue;
    moveDatabase(file, name);
    return name;
  }
}

/**
 * Makes a damaged or missing record anew. The old file is set aside only once the new one is
 * whole. Returns what to tell the player: nothing on a first launch, or if the file is sound.
 */
export function rebuild(sources: Sources): Recovery[] {
  const { folder, migrations } = sources;
  const file = recordFile(folder);
  const exists = fs.existsSync(file);
  const found = exists ? readRecord(file, migrations) : asEmpty(migrations);
  return withDatabase(found.copy, (copy) => {
    if (exists && !found.damage) return [];
    const recovery = fill(found, exists ? 'damaged' : 'missing', sources);
    writeCopy(copy, file, () => {
      const keptAs = keepAside(file, folder);
      if (exists) recovery.keptAs = keptAs;
    });
    return exists || listBackups(folder).length > 0 ? [recovery] : [];
  });
}

/** Brings the open record up to date, if it has gone back in time or games wait beside it. */
export function catchUp(db: Database, sources: Sources, isBehind: boolean): Recovery[] {
  const saves = savesIn(db);
  const isDue = isBehind || (saves > 0 && saves < savesExpected(sources.folder));
  const recoveries = isDue ? [db.transaction(fill).immediate(asSound(db), 'behind', sources)] : [];

  const waiting = addWaiting(db, sources);
  if (!waiting) return recoveries;
  const file = waitingFile(sources.folder);
  if (!waiting.damage) {
    // A failure is thrown, since a file left there would later overwrite newer moves.
    fs.rmSync(file);
    return recoveries;
  }
  const keptAs = keepAside(file, sources.folder);
  const outcome = { has: countEnded(db), backupTime: null, lacksLatest: false, keptAs };
  return [...recoveries, { code: 'damaged', ...lossesOf(db, waiting), ...outcome }];
}

/** The same record in memory, to play on while the file cannot be written. */
export function memoryCopy(sources: Sources, isNewer: boolean): { db: Database; isWhole: boolean } {
  const { folder, migrations } = sources;
  if (isNewer) {
    // Its backups from before the update would offer games that it has since played on.
    const db = blankRecord(migrations);
    addWaiting(db, sources);
    commit(db, sources.writes);
    return { db, isWhole: false };
  }
  const read = attempt(() => readRecord(recordFile(folder), migrations));
  const found = read.ok ? read.value : asEmpty(migrations);
  const { mayLack } = fill(found, 'damaged', sources);
  const isFirst = !read.ok && read.problem.code === 'not-found' && listBackups(folder).length === 0;
  return { db: found.copy, isWhole: isFirst || !mayLack };
}
