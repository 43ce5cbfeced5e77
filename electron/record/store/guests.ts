import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { guestIdSchema, namesakes, type Guest } from '../../../shared/people.ts';
import { readRows, writeRow } from './checksums.ts';
import { statement } from './statements.ts';
import type { Write } from './write.ts';

const rowSchema = v.object({
  id: guestIdSchema,
  name: v.pipe(v.string(), v.nonEmpty()),
  named_at: v.number(),
  removed_at: v.nullable(v.number()),
});

type GuestRow = v.InferOutput<typeof rowSchema>;

function readableRows(db: Database): GuestRow[] {
  const rows = readRows(db, 'guests ORDER BY name COLLATE NOCASE, id');
  return rows.filter((row) => v.is(rowSchema, row));
}

function rowOf(db: Database, id: string): GuestRow | undefined {
  const [row] = readRows(db, 'guests WHERE id = ?', id);
  return v.is(rowSchema, row) ? row : undefined;
}

/** A removal also covers the namesake that another computer had made before it. */
export function guestsIn(db: Database): Guest[] {
  const rows = readableRows(db);
  const sameAs = namesakes(rows);
  const alike = Map.groupBy(rows, ({ id }) => sameAs.get(id));
  return rows.map(({ id, name, named_at, removed_at }) => {
    const covers = (other: GuestRow) => other.removed_at !== null && other.removed_at > named_at;
    const isRemoved = removed_at !== null || alike.get(sameAs.get(id))?.some(covers);
    return isRemoved ? { id, name, removed: true } : { id, name };
  });
}

/** The later name holds, and a removal is for good. The order of two rows makes no difference. */
function join(db: Database, row: GuestRow): void {
  const own = rowOf(db, row.id) ?? row;
  const isLater = row.named_at === own.named_at ? row.name > own.name : row.named_at > own.named_at;
  const removals = [own, row].flatMap(({ removed_at }) => removed_at ?? []);
  const removed_at = removals.length > 0 ? Math.min(...removals) : null;
  writeRow(db, 'guests', { ...(isLater ? row : own), removed_at });
}

/** Throws if the guest could not be read back. */
export function guestWrite(db: Database, { id, name, removed }: Guest, now: number): Write {
  // Each change comes after the last, whatever the clock says.
  const sql = 'SELECT max(max(named_at, coalesce(removed_at, 0))) FROM guests';
  const time = Math.max(now, Number(statement(db, sql).pluck().get()) + 1);
  const known = rowOf(db, id);
  const named_at = known?.name === name ? known.named_at : time;
  const row = v.parse(rowSchema, { id, name, named_at, removed_at: removed ? time : null });
  return { key: `guest ${id}`, apply: (target) => join(target, row) };
}

export function mergeGuests(db: Database, source: Database): void {
  for (const row of readableRows(source)) join(db, row);
}

/** A guest stays while a game or a remembered table seats them. So does the fact of a removal. */
export function removeIdleGuests(db: Database): void {
  db.exec(`DELETE FROM guests
           WHERE removed_at IS NULL
             AND NOT EXISTS (SELECT 1 FROM games WHERE instr(seats, guests.id))
             AND NOT EXISTS (SELECT 1 FROM settings WHERE instr(value, guests.id))`);
}
