import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { guestIdSchema, type Guest } from '../../shared/people.ts';
import { statement, type Row } from './statements.ts';
import type { Write } from './write.ts';

const guestSchema = v.object({ id: guestIdSchema, name: v.pipe(v.string(), v.nonEmpty()) });

// The name settles a tie, so that the order of merging cannot matter.
const UPSERT = `
  INSERT INTO guests (id, name, named_at) VALUES (@id, @name, @named_at)
  ON CONFLICT (id) DO UPDATE SET name = @name, named_at = @named_at
  WHERE (@named_at, @name) > (named_at, name)
     OR typeof(name) != 'text' OR typeof(named_at) NOT IN ('integer', 'real')`;

function readableRows(db: Database): (Guest & Row)[] {
  const sql = `SELECT * FROM guests WHERE typeof(named_at) IN ('integer', 'real')
               ORDER BY name COLLATE NOCASE, id`;
  const rows = statement<Row>(db, sql).all();
  return rows.filter((row): row is Guest & Row => v.is(guestSchema, row));
}

export function guestsIn(db: Database): Guest[] {
  return readableRows(db).map(({ id, name }) => ({ id, name }));
}

/** When the guest got this name: a new one comes after the last, whatever the clock says. */
export function namingTime(db: Database, { id, name }: Guest, now: number): number {
  const known = readableRows(db).find((row) => row.id === id);
  if (!known) return now;
  return known.name === name ? Number(known.named_at) : Math.max(now, Number(known.named_at) + 1);
}

/** Throws if the guest could not be read back. */
export function guestWrite(guest: Guest, namedAt: number): Write {
  const row = { ...v.parse(guestSchema, guest), named_at: namedAt };
  return { key: `guest ${row.id}`, apply: (db) => statement(db, UPSERT).run(row) };
}

/** Of two names for one guest, the later holds. */
export function mergeGuests(db: Database, source: Database): void {
  for (const row of readableRows(source)) statement(db, UPSERT).run(row);
}

/** A guest stays while a game seats them, or a table that the settings remember. */
export function removeIdleGuests(db: Database): void {
  db.exec(`DELETE FROM guests
           WHERE NOT EXISTS (SELECT 1 FROM games WHERE instr(seats, guests.id))
             AND NOT EXISTS (SELECT 1 FROM settings WHERE instr(value, guests.id))`);
}
