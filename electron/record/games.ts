import type { Database } from 'better-sqlite3';
import * as v from 'valibot';

import type { Level } from '../../shared/contract.ts';
import { GAME_IDS, infoOf, type AnyGame, type GameId } from '../../shared/games/index.ts';
import { ASSISTS, MARKS, meetingsSchema, OUTCOMES } from '../../shared/record.ts';
import { seatsSchema, type Seats } from '../../shared/seats.ts';
import { parseColumn, statement } from './statements.ts';
import type { Write } from './write.ts';

const finite = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.safeInteger());

const storedGameSchema = v.object({
  id: v.string(),
  game: v.picklist(GAME_IDS),
  rulesVersion: whole,
  options: v.unknown(),
  seats: seatsSchema,
  deal: whole,
  daily: v.nullable(v.pipe(v.string(), v.isoDate())),
  marks: v.array(v.picklist(MARKS)),
  moves: v.array(v.string()),
  /** The moves that Redo would bring back. */
  undone: v.optional(v.array(v.string()), []),
  state: v.unknown(),
  /** When each hand was scored, and the points that it gave toward the high score. */
  credits: v.optional(v.array(v.tuple([finite, finite])), []),
  startedAt: finite,
  ending: v.nullable(
    v.object({
      outcome: v.picklist(OUTCOMES),
      endedAt: finite,
      score: finite,
      tallies: v.record(v.string(), finite),
      meetings: v.fallback(v.optional(meetingsSchema), undefined),
    }),
  ),
});

export type StoredGame = v.InferOutput<typeof storedGameSchema> & { options: AnyGame['options'] };

/** Throws unless the game is whole, with options and seats that it could have been dealt with. */
function checked(candidate: unknown): StoredGame {
  const game = v.parse(storedGameSchema, candidate);
  const { optionsSchema, seating } = infoOf(game.game);
  const options = v.parse(optionsSchema, game.options);
  if (game.seats.length !== seating(options).count) throw new RangeError('Wrong number of seats');
  return { ...game, options };
}

// A finished game stands: a late save of an earlier position changes nothing.
const UPSERT_GAME = `
  INSERT INTO games (id, game, deal, daily, level, marks, started_at, ended,
                     rules_version, options, seats, moves, undone, state)
  VALUES (@id, @game, @deal, @daily, @level, @marks, @startedAt, @ended,
          @rulesVersion, @options, @seats, @moves, @undone, @state)
  ON CONFLICT (id) DO UPDATE SET
    deal = @deal, daily = @daily, level = @level, marks = @marks, started_at = @startedAt,
    ended = @ended, set_aside = 0, rules_version = @rulesVersion, options = @options,
    seats = @seats, moves = @moves, undone = @undone, state = @state
  WHERE @ended OR NOT ended`;

const UPSERT_RESULT = `
  REPLACE INTO results (game, ended_at, number, outcome, level, variant, assisted, score, tallies,
                        guests, meetings)
  SELECT game, @endedAt, number, @outcome, level, @variant, @assisted, @score, @tallies,
         @guests, @meetings
  FROM games WHERE id = @id`;

const UPSERT_CREDITS = 'REPLACE INTO credits (id, game, hands) VALUES (@id, @game, @credits)';

/** That of all the computers, a partner too. Null if there are none. */
function tableLevel(seats: Seats): Level | 'mixed' | null {
  const levels = new Set(seats.flatMap((one) => (one.kind === 'computer' ? [one.level] : [])));
  return levels.size > 1 ? 'mixed' : ([...levels][0] ?? null);
}

/** Takes the game as it is now. Throws if it could not be read back. */
export function gameWrite(candidate: StoredGame): Write {
  const { ending, ...game } = checked(candidate);
  const row = {
    ...game,
    ended: Number(ending !== null),
    marks: game.marks.join(' '),
    // The statistics filter by level, so it has a column of its own.
    level: tableLevel(game.seats),
    options: JSON.stringify(game.options),
    seats: JSON.stringify(game.seats),
    moves: JSON.stringify(game.moves),
    undone: JSON.stringify(game.undone),
    state: JSON.stringify(game.state ?? null),
    credits: JSON.stringify(game.credits),
  };
  const result = ending && {
    ...ending,
    id: game.id,
    variant: infoOf(game.game).variant(game.options),
    assisted: Number(game.marks.some((mark) => ASSISTS.includes(mark))),
    tallies: JSON.stringify(ending.tallies),
    guests: Number(game.marks.includes('guests')),
    meetings: ending.meetings ? JSON.stringify(ending.meetings) : null,
  };
  return {
    key: `${ending ? 'ending' : 'position'} ${game.id}`,
    endsGame: ending !== null,
    apply(db) {
      const { changes } = statement(db, UPSERT_GAME).run(row);
      if (changes > 0 && game.credits.length > 0) statement(db, UPSERT_CREDITS).run(row);
      if (result) statement(db, UPSERT_RESULT).run(result);
    },
  };
}

export function setAsideWrite(id: string): Write {
  return {
    key: `aside ${id}`,
    apply: (db) => statement(db, 'UPDATE games SET set_aside = 1 WHERE id = ?').run(id),
  };
}

/** A game as it is stored, not yet checked. */
export interface GameRow {
  id: string;
  game: GameId;
  [column: string]: unknown;
}

const SELECT_GAME = `
  SELECT id, games.game, rules_version AS rulesVersion, options, seats, deal, daily, marks,
         moves, undone, state, started_at AS startedAt, ended, outcome, ended_at AS endedAt, score,
         tallies, meetings, iif(json_valid(hands), hands, '[]') AS credits
  FROM games LEFT JOIN results USING (number) LEFT JOIN credits USING (id)`;

export function rowById(db: Database, id: string): GameRow | undefined {
  return statement<GameRow>(db, `${SELECT_GAME} WHERE id = ? AND set_aside = 0`).get(id);
}

/** The one begun last comes first. There is more than one only after a merge or a recovery. */
export function rowsInProgress(db: Database, game: GameId): GameRow[] {
  const sql = `${SELECT_GAME} WHERE games.game = ? AND ended = 0 AND set_aside = 0
               ORDER BY started_at DESC, id`;
  return statement<GameRow>(db, sql).all(game);
}

export function splitMarks(marks: unknown): string[] {
  return String(marks).split(' ').filter(Boolean);
}

/** Null if the row is unreadable. */
export function readGame(row: GameRow): StoredGame | null {
  const json = (column: string): unknown => JSON.parse(String(row[column]));
  try {
    return checked({
      ...row,
      marks: splitMarks(row.marks),
      options: json('options'),
      seats: json('seats'),
      moves: json('moves'),
      undone: json('undone'),
      state: json('state'),
      credits: json('credits'),
      ending: row.ended
        ? { ...row, tallies: json('tallies'), meetings: parseColumn(row.meetings) }
        : null,
    });
  } catch {
    return null;
  }
}

export function hasDeal(db: Database, game: GameId, deal: number): boolean {
  const sql = 'SELECT 1 FROM games WHERE game = ? AND deal = ?';
  return statement(db, sql).get(game, deal) !== undefined;
}
