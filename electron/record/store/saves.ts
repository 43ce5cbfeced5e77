// The record counts its saves, and a note beside it repeats the count. So a record that has gone
// back in time, as one does that loses its log, is noticed.
import fs from 'node:fs';
import type { Database } from 'better-sqlite3';
import { readRows, writeRow } from './checksums.ts';
import { attempt } from './errors.ts';
import { recordFile } from './files.ts';
import { tablesOf } from './statements.ts';

const NOTE_LENGTH = 16;

const noteFile = (folder: string) => `${recordFile(folder)}-saves`;

/** 0 if it is not known, as in a record from before they were counted. */
export function savesIn(db: Database): number {
  const [row] = tablesOf(db).includes('saves') ? readRows(db, 'saves') : [];
  return Number(row?.count ?? 0);
}

export function countSave(db: Database, after = savesIn(db)): void {
  writeRow(db, 'saves', { id: 1, count: after + 1 });
}

/** 0 if there is no note. */
export function savesNoted(folder: string): number {
  const note = attempt(() => Number(fs.readFileSync(noteFile(folder), 'latin1')));
  return note.ok && Number.isSafeInteger(note.value) ? note.value : 0;
}

/** Comes after the commit, so the note is never ahead of a record that has lost nothing. */
export function noteSaves(db: Database, folder: string): void {
  attempt(() => {
    // Emptying the file first would make a move wait for the disk.
    const descriptor = fs.openSync(noteFile(folder), fs.constants.O_WRONLY | fs.constants.O_CREAT);
    try {
      fs.writeSync(descriptor, String(savesIn(db)).padEnd(NOTE_LENGTH));
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

export function removeNote(folder: string): void {
  attempt(() => fs.rmSync(noteFile(folder)));
}
