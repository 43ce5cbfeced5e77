import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { GAME_IDS, type GameId } from '../../../shared/games/index.ts';
import { readRows, writeRow } from './checksums.ts';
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

/** Whether the record lacks this attempt, or has it from before its verdict. */
function isNews(db: Database, { id, solved }: Attempt): boolean {
  const [own] = readRows(db, 'attempts WHERE id = ?', id);
  return !own || (solved && !own.solved);
}

/** Throws if the attempt could not be read back. */
export function attemptWrite(candidate: Attempt): Write {
  const attempt = v.parse(attemptSchema, candidate);
  const row = { ...attempt, solved: Number(attempt.solved), daily: Number(attempt.daily) };
  return {
    key: `attempt ${row.id}`,
    endsGame: true,
    apply(db) {
      if (isNews(db, attempt)) writeRow(db, 'attempts', row);
    },
  };
}

/** Oldest first. */
export function attemptsIn(db: Database, game?: GameId): Attempt[] {
  const from = 'attempts WHERE @game IS NULL OR game = @game ORDER BY at, id';
  return readRows(db, from, { game: game ?? null }).flatMap((row) => {
    const parsed = v.safeParse(attemptSchema, { ...row, solved: !!row.solved, daily: !!row.daily });
    return parsed.success ? parsed.output : [];
  });
}

export function attemptsLacking(db: Database, source: Database): Attempt[] {
  return attemptsIn(source).filter((attempt) => isNews(db, attempt));
}

export function mergeAttempts(db: Database, source: Database): void {
  for (const attempt of attemptsLacking(db, source)) attemptWrite(attempt).apply(db);
}
