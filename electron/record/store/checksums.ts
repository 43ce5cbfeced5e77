// SQLite's own check does not look at what a row holds, so every row carries a CRC-32.
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { StorageError } from './errors.ts';
import { columnsOf, rowWriter, statement, tablesOf, type Row } from './statements.ts';

/** A game's moves and its position are summed apart, so that one may outlive the other. */
const PARTS = { moves_checksum: ['moves', 'undone'], state_checksum: ['state'] };

/** `checksum` covers all the other columns but a row's number, which differs from copy to copy. */
const APART = new Set(['number', 'checksum', ...Object.entries(PARTS).flat(2)]);

export type Checksum = 'checksum' | keyof typeof PARTS;

/** Null columns are skipped, so a later format can add a column. */
function sumOf(row: Row, columns: readonly string[]): number {
  return columns.reduce((sum, column) => {
    const value = row[column] ?? null;
    if (value === null) return sum;
    const labelled = crc32(` ${column} ${typeof value} `, sum);
    return crc32(value instanceof Buffer ? value : String(value), labelled);
  }, 0);
}

function checksumsOf(row: Row): Partial<Record<Checksum, number>> {
  const rest = Object.keys(row).filter((column) => !APART.has(column));
  const checksum = sumOf(row, rest.sort());
  if (!('state' in row)) return { checksum };
  const moves_checksum = sumOf(row, PARTS.moves_checksum);
  return { checksum, moves_checksum, state_checksum: sumOf(row, PARTS.state_checksum) };
}

/** Takes a whole row, as `SELECT *` gives it. */
export function failedChecksums(row: Row): Checksum[] {
  const checksums = checksumsOf(row);
  return (Object.keys(checksums) as Checksum[]).filter((name) => checksums[name] !== row[name]);
}

export const isIntact = (row: Row): boolean => failedChecksums(row).length === 0;

/** None in a format from before checksums. */
export function checkedTables(db: Database): string[] {
  return tablesOf(db).filter((table) => columnsOf(db, table).includes('checksum'));
}

export function verified(row: Row): Row {
  if (!isIntact(row)) throw new StorageError({ code: 'damaged' });
  return row;
}

/** The rows that `from` picks, such as "games WHERE id = ?". Throws if one is damaged. */
export function readRows(db: Database, from: string, ...parameters: unknown[]): Row[] {
  return statement<Row>(db, `SELECT * FROM ${from}`)
    .all(...parameters)
    .map(verified);
}

/** Writes a row with its checksums, in place of any that it clashes with. Returns its number. */
export function writeRow(db: Database, table: string, values: Row): number {
  const row = Object.fromEntries(columnsOf(db, table).map((column) => [column, values[column]]));
  return rowWriter(db, table)({ ...row, ...checksumsOf(row) });
}
