import type { Database } from 'better-sqlite3';
import { statement } from './statements.ts';
import type { Write } from './write.ts';

export function settingWrite(key: string, value: unknown): Write {
  const json = JSON.stringify(value) as string | undefined;
  return {
    key: `setting ${key}`,
    apply(db) {
      if (json === undefined) statement(db, 'DELETE FROM settings WHERE key = ?').run(key);
      else statement(db, 'REPLACE INTO settings (key, value) VALUES (?, ?)').run(key, json);
    },
  };
}

/** Undefined if it was never saved or is unreadable, so that the caller's default applies. */
export function readSetting(db: Database, key: string): unknown {
  const sql = 'SELECT value FROM settings WHERE key = ? AND json_valid(value)';
  const json = statement<string>(db, sql).pluck().get(key);
  return json === undefined ? undefined : JSON.parse(json);
}
