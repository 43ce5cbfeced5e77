import type { Database } from 'better-sqlite3';
import { readRows, writeRow } from './checksums.ts';
import { parseColumn, statement } from './statements.ts';
import type { Write } from './write.ts';

export function settingWrite(key: string, value: unknown): Write {
  const json = JSON.stringify(value) as string | undefined;
  return {
    key: `setting ${key}`,
    isMinor: true,
    apply(db) {
      if (json === undefined) statement(db, 'DELETE FROM settings WHERE key = ?').run(key);
      else writeRow(db, 'settings', { key, value: json });
    },
  };
}

/** Undefined if it was never saved, so that the caller's default applies. */
export function readSetting(db: Database, key: string): unknown {
  const [row] = readRows(db, 'settings WHERE key = ?', key);
  return row && parseColumn(row.value);
}
