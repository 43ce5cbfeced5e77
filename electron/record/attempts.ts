import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { GAME_IDS, type GameId } from '../../shared/games/index.ts';
import { statement, type Row } from './statements.ts';
import type { Write } from './write.ts';

const finite = v.pipe(v.number(), v.finite());

const attemptSchema = v.object({
  id: v.string(),
  game: v.picklist(GAME_IDS),
  puzzle: v.string(),
  at: finite,
  /** On the player's calendar, as YYYY-MM-DD. */
  day: v.pipe(v.string(), v.isoDate()),
  solved: v.boolean(),
  /** Null for a puzzle that is not rated. */
  difficulty: v.nullable(finite),
  daily: v.boolean(),
});

/** One try at a puzzle. It counts from the move, so the coach's verdict may yet make it solved. */
export type Attempt = v.InferOutput<typeof attemptSchema>;

const INSERT = `
  INSERT INTO attempts (id, game, puzzle, at, day, solved, difficulty, daily)
  VALUES (@id, @game, @puzzle, @at, @day, @solved, @difficulty, @daily)
  ON CONFLICT (id) DO UPDATE SET solved = max(solved, @solved)`;

/** Throws if the attempt could not be read back. */
export function attemptWrite(candidate: Attempt): Write {
  const attempt = v.parse(attemptSchema, candidate);
  const row = { ...attempt, solved: Number(attempt.solved), daily: Number(attempt.daily) };
  return {
    key: `attempt ${row.id}`,
    endsGame: true,
    apply: (db) => statement(db, INSERT).run(row),
  };
}

/** Oldest first, less any that is unreadable. */
export function attemptsIn(db: Database, game?: GameId): Attempt[] {
  const sql = 'SELECT * FROM attempts WHERE @game IS NULL OR game = @game ORDER BY at, id';
  return statement<Row>(db, sql)
    .all({ game: game ?? null })
    .map((row) => ({ ...row, solved: row.solved === 1, daily: row.daily === 1 }))
    .filter((row) => v.is(attemptSchema, row));
}

function hasAttempt(db: Database, id: unknown): boolean {
  return statement(db, 'SELECT 1 FROM attempts WHERE id = ?').get(id) !== undefined;
}

export function attemptsLacking(db: Database, source: Database): Attempt[] {
  return attemptsIn(source).filter(({ id }) => !hasAttempt(db, id));
}

/** The backup may be in a format that had no puzzles. */
export function lacksLastAttempt(db: Database, backup: Database): boolean {
  if (!statement(backup, `SELECT 1 FROM sqlite_schema WHERE name = 'attempts'`).get()) return false;
  const last = statement(backup, 'SELECT id FROM attempts ORDER BY at DESC LIMIT 1').pluck().get();
  return last !== undefined && !hasAttempt(db, last);
}

export function mergeAttempts(db: Database, source: Database): void {
  for (const attempt of attemptsLacking(db, source)) attemptWrite(attempt).apply(db);
}
