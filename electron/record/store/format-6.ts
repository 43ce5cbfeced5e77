// From format 5 to 6: the one pace that release 1 kept for all games becomes each game's own.
import type { Database } from 'better-sqlite3';
import { isIntact, writeRow } from './checksums.ts';
import { parseColumn, type Row } from './statements.ts';

export function toFormat6(db: Database): void {
  const rowOf = (key: string) =>
    db.prepare<[string], Row>('SELECT * FROM settings WHERE key = ?').get(key);
  const [old, own] = [rowOf('pace'), rowOf('paces')];
  // A damaged row is left for the recovery to find.
  if (!old || !isIntact(old) || (own && !isIntact(own))) return;

  const pace = parseColumn(old.value);
  const paces = { 'mickey-mantle': pace, 'mille-bornes': pace, ...Object(parseColumn(own?.value)) };
  if (pace !== null) writeRow(db, 'settings', { key: 'paces', value: JSON.stringify(paces) });
  db.exec(`DELETE FROM settings WHERE key = 'pace'`);
}
