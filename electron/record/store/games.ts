import type { Database } from 'better-sqlite3';
import * as v from 'valibot';

import type { Level } from '../../../shared/contract.ts';
import { GAME_IDS, infoOf, type AnyGame, type GameId } from '../../../shared/games/index.ts';
import { ASSISTS, FLAGS, opponentsSchema, OUTCOMES } from '../../../shared/record.ts';
import { seatsSchema, type Seats } from '../../../shared/seats.ts';
import { readRows, writeRow } from './checksums.ts';
import { parseColumn, statement, type Row } from './statements.ts';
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
  flags: v.array(v.picklist(FLAGS)),
  moves: v.array(v.string()),
  /** The moves that Redo would bring back. */
  undone: v.optional(v.array(v.string()), []),
  state: v.unknown(),
  /** When each hand was scored, and the points that it gave toward the high score. */
  highScoreHands: v.optional(v.array(v.tuple([finite, finite])), []),
  startedAt: finite,
  ending: v.nullable(
    v.object({
      outcome: v.picklist(OUTCOMES),
      endedAt: finite,
      score: finite,
      tallies: v.record(v.string(), finite),
      opponents: v.fallback(v.optional(opponentsSchema), undefined),
      feats: v.optional(v.array(v.string())),
    }),
  ),
});

export type StoredGame = v.InferOutput<typeof storedGameSchema> & { options: AnyGame['options'] };

/** A place for one game in progress. Each kind of game has one, and so has each daily deal. */
export interface Slot {
  game: GameId;
  dailyDeal: number | null;
}

export function slotOf({ game, daily, deal }: Pick<StoredGame, 'game' | 'daily' | 'deal'>): Slot {
  return { game, dailyDeal: daily === null ? null : deal };
}

/** Throws unless the game is whole, with options and seats that it could have been dealt with. */
function checked(candidate: unknown): StoredGame {
  const game = v.parse(storedGameSchema, candidate);
  const { optionsSchema, seating } = infoOf(game.game);
  const options = v.parse(optionsSchema, game.options);
  if (game.seats.length !== seating(options).count) throw new RangeError('Wrong number of seats');
  return { ...game, options };
}

/** That of all the computers, a partner too. Null if there are none. */
function tableLevel(seats: Seats): Level | 'mixed' | null {
  const levels = new Set(seats.flatMap((one) => (one.kind === 'computer' ? [one.level] : [])));
  return levels.size > 1 ? 'mixed' : ([...levels][0] ?? null);
}

/** A game's row holds its result too, so that either row can be lost without losing that. */
export function copyOfResult(result: Row): string {
  const isOwn = (column: string) => column !== 'number' && column !== 'checksum';
  const columns = Object.keys(result).filter((column) => isOwn(column) && result[column] !== null);
  return JSON.stringify(result, columns.sort());
}

/** A result's tallies. Null if they could not be read. */
export type Tallies = Record<string, unknown> | null;

export const parseTallies = (json: string) => parseColumn(json) as Tallies;

/** The columns of the result that a game's row holds. Null while it is in progress. */
export const resultIn = (row: Row) => parseColumn(row.result) as Row | null;

/** Takes the game as it is now, and its place in the order of play. Throws if it could not be read back. */
export function gameWrite(candidate: StoredGame, sequence: number | null): Write {
  const { ending, highScoreHands, ...game } = checked(candidate);
  const row = {
    ...game,
    started_at: game.startedAt,
    rules_version: game.rulesVersion,
    ended: Number(ending !== null),
    set_aside: 0,
    marks: game.flags.join(' '),
    // The statistics filter by level, so it has a column of its own.
    level: tableLevel(game.seats),
    options: JSON.stringify(game.options),
    seats: JSON.stringify(game.seats),
    moves: JSON.stringify(game.moves),
    undone: JSON.stringify(game.undone),
    state: JSON.stringify(game.state ?? null),
  };
  const outcome = ending && {
    game: game.game,
    ended_at: ending.endedAt,
    outcome: ending.outcome,
    level: row.level,
    variant: infoOf(game.game).variant(game.options),
    assisted: Number(game.flags.some((flag) => ASSISTS.includes(flag))),
    score: ending.score,
    tallies: JSON.stringify(ending.tallies),
    guests: Number(game.flags.includes('guests')),
    meetings: ending.opponents ? JSON.stringify(ending.opponents) : null,
    feats: ending.feats?.join(' ') || null,
  };
  const hands = highScoreHands.length > 0 ? JSON.stringify(highScoreHands) : null;
  return {
    key: `${ending ? 'ending' : 'position'} ${game.id}`,
    game: game.id,
    endsGame: ending !== null,
    apply(db) {
      const own = rowById(db, game.id);
      // A finished game stands: a late save of an earlier position changes nothing.
      if (own?.ended && !outcome) return;
      const result = outcome && {
        ...outcome,
        sequence: (own && resultIn(own))?.sequence ?? sequence,
      };
      const copy = result && copyOfResult(result);
      const number = writeRow(db, 'games', { ...row, number: own?.number, result: copy });
      if (result) writeRow(db, 'results', { ...result, number });
      if (hands) writeRow(db, 'credits', { id: game.id, game: game.game, hands });
    },
  };
}

export function setAsideWrite(id: string): Write {
  return {
    key: `aside ${id}`,
    apply(db) {
      const own = rowById(db, id);
      if (own) writeRow(db, 'games', { ...own, set_aside: 1 });
    },
  };
}

export function rowById(db: Database, id: unknown): Row | undefined {
  return readRows(db, 'games WHERE id = ?', id)[0];
}

const IN_PROGRESS = 'games WHERE game = @game AND ended = 0 AND set_aside = 0';
const LATEST_FIRST = 'ORDER BY started_at DESC, id';

export function rowsInProgress(db: Database, game: GameId): Row[] {
  return readRows(db, `${IN_PROGRESS} ${LATEST_FIRST}`, { game });
}

/** The one begun last comes first. There is more than one only after a merge or a recovery. */
export function rowsInSlot(db: Database, slot: Slot): Row[] {
  const from = `${IN_PROGRESS} AND iif(daily IS NULL, NULL, deal) IS @dailyDeal ${LATEST_FIRST}`;
  return readRows(db, from, slot);
}

export function latestDaily(db: Database, game: GameId): number | null {
  const sql = `
    SELECT deal FROM ${IN_PROGRESS} AND daily IS NOT NULL
      AND started_at >= (SELECT coalesce(max(ended_at), 0) FROM results WHERE game = @game)
    ${LATEST_FIRST}`;
  return statement<number>(db, sql).pluck().get({ game }) ?? null;
}

/** Flags and feats are words with spaces between. */
export function wordsIn(column: unknown): string[] {
  return String(column ?? '')
    .split(' ')
    .filter(Boolean);
}

/** Null if the row makes no sense as a game. */
export function parseGame(row: Row, highScoreHands: unknown = []): StoredGame | null {
  const json = (column: string): unknown => JSON.parse(String(row[column]));
  const result = resultIn(row);
  try {
    return checked({
      ...row,
      startedAt: row.started_at,
      rulesVersion: row.rules_version,
      flags: wordsIn(row.marks),
      options: json('options'),
      seats: json('seats'),
      moves: json('moves'),
      undone: json('undone'),
      state: json('state'),
      highScoreHands,
      ending: result && {
        ...result,
        endedAt: result.ended_at,
        tallies: parseColumn(result.tallies) ?? {},
        opponents: parseColumn(result.meetings),
        feats: result.feats === undefined ? undefined : wordsIn(result.feats),
      },
    });
  } catch {
    return null;
  }
}

/** With its high-score hands. Null if the row makes no sense as a game. */
export function readGame(db: Database, row: Row): StoredGame | null {
  const [credits] = readRows(db, 'credits WHERE id = ?', row.id);
  return parseGame(row, parseColumn(credits?.hands) ?? []);
}

export function hasDeal(db: Database, game: GameId, deal: number): boolean {
  const sql = 'SELECT 1 FROM games WHERE game = ? AND deal = ?';
  return statement(db, sql).get(game, deal) !== undefined;
}
