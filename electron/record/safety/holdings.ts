// Whether a backup holds anything that the record lacks.
import type { Database } from 'better-sqlite3';
import { attemptsLacking } from '../store/attempts.ts';
import { connect, withDatabase } from './checks.ts';
import { attempt } from '../store/errors.ts';
import { differences } from './merge.ts';
import type { Migrations } from '../store/migrations.ts';
import { readRecord } from './reading.ts';
import { statement, tablesOf, type Row } from '../store/statements.ts';
import { preferOwn } from './versions.ts';

function hasOtherIds(copy: Database, db: Database, table: string): boolean {
  if (!tablesOf(copy).includes(table)) return false;
  const idsIn = (one: Database) => statement(one, `SELECT id FROM ${table}`).pluck().all();
  return !new Set(idsIn(copy)).isSubsetOf(new Set(idsIn(db)));
}

/** Whether the copy has the ending, or the moves, of a game that the record has without. */
function hasMoreOfAGame(copy: Database, db: Database): boolean {
  const hasNoMoves = 'octet_length(moves) = 2';
  const partial = statement<Row>(
    db,
    `SELECT id, ended FROM games WHERE NOT ended OR ${hasNoMoves}`,
  );
  const sql = `SELECT 1 FROM games WHERE id = @id AND ended AND NOT (@ended AND ${hasNoMoves})`;
  return partial.all().some((row) => statement(copy, sql).get(row));
}

/** A quick check of a backup in any format. False is certain, and true needs `holdsMore`. */
export function mayHoldMore({ file }: { file: string }, db: Database): boolean {
  const looked = attempt(() =>
    withDatabase(
      connect(file, { readonly: true }),
      (copy) =>
        ['games', 'attempts'].some((table) => hasOtherIds(copy, db, table)) ||
        hasMoreOfAGame(copy, db),
    ),
  );
  return !looked.ok || looked.value;
}

/** Whether a recovery would take anything from it. Null if it cannot be read to tell. */
export function holdsMore(
  backup: { file: string },
  db: Database,
  migrations: Migrations,
): boolean | null {
  if (!mayHoldMore(backup, db)) return false;
  const read = attempt(() => readRecord(backup.file, migrations));
  if (!read.ok) return null;
  return withDatabase(
    read.value.copy,
    (copy) =>
      differences(db, copy, preferOwn).some(({ isTaken }) => isTaken) ||
      attemptsLacking(db, copy).length > 0,
  );
}
