import * as v from 'valibot';
import { LEVELS, type Advice, type GameTypes } from './contract.ts';
import { DAILIES, type Glance, daySchema } from './daily.ts';
import { GAME_IDS, type AnyGame, type GameId } from './games/index.ts';
import type { Flag } from './record.ts';
import { levelIn, ownSeatIn, seatsSchema, type Seats } from './seats.ts';
import type { Phrase } from './words/messages.ts';

export const LAST_DEAL = 4_294_967_295;
export const LONGEST_TYPED_MOVE = 200;

export const newGameRequestSchema = v.strictObject({
  game: v.picklist(GAME_IDS),
  options: v.unknown(),
  level: v.picklist(LEVELS),
  /** Where the person sits: seat 0 if it is left out. */
  seat: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** Who sits where at a custom table. It overrides `level` and `seat`. */
  seats: v.optional(seatsSchema),
  cheats: v.boolean(),
  /** Null asks for a random deal. A daily deal has options and a level of its own. */
  deal: v.union([
    v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_DEAL)),
    v.picklist(DAILIES),
    v.null(),
  ]),
  /** Of a daily deal: today if it is left out. */
  day: v.optional(daySchema),
});

export type NewGameRequest = v.InferOutput<typeof newGameRequestSchema>;

/** The request for the same cards at the same table, without cheats. */
export function requestLike(
  played: Pick<Snapshot, 'game' | 'options' | 'seats' | 'deal'>,
): NewGameRequest {
  const { game, options, seats, deal } = played;
  const level = levelIn(seats) ?? 'normal';
  return { game, options, level, seat: ownSeatIn(seats), seats: [...seats], cheats: false, deal };
}

/** The game in progress that a new one would take the place of. */
export interface InTheWay {
  id: string;
  counts: boolean;
}

/** What brought a position onto the table. */
export type Cause = 'opened' | 'move' | 'undo' | 'redo' | 'demo' | 'conceded' | 'curtain';

/**
 * `waiting` holds for Continue, and `curtain` for a person to ask for their cards. `automatic` is
 * something that will come by itself.
 */
export type Phase = 'deciding' | 'waiting' | 'curtain' | 'automatic' | 'over';

/** Who has the computer, at a table of several people. */
export interface Passing {
  /** The person who should have it now. Null while what happens is for all to see. */
  due: number | null;
  /** They get it because they might answer the last move, whether or not they can. */
  isOutOfTurn: boolean;
  /** The number of the first entry in the log since their last turn. */
  newsFrom: number | null;
  concededBy: number | null;
}

export interface LogEntry<T extends GameTypes = AnyGame> {
  /** Its place in the whole game's log. */
  number: number;
  event: T['event'];
}

/** All that the renderer is told about the game on the table. */
export interface Snapshot<T extends GameTypes = AnyGame> {
  kind: 'table';
  id: string;
  game: GameId;
  options: T['options'];
  seats: Seats;
  /** The seat that is looking, from which the board is drawn. Null for a watcher, and between people's turns. */
  seat: number | null;
  /** Null unless several people play. */
  passing: Passing | null;
  deal: number;
  /** The day of which it is the daily deal. */
  daily: string | null;
  flags: Flag[];

  /** A try from a reviewed position, which is off the record. */
  practice: boolean;
  /** Whether its result goes into the statistics. */
  counts: boolean;
  /** It counts, and is a daily deal or one that the player has begun. */
  atStake: boolean;
  glance: Glance | null;
  demo: boolean;
  /** Changes whenever the position does. */
  revision: number;
  cause: Cause;
  /** The events that this revision added to the log. */
  fresh: readonly T['event'][];
  view: T['view'];
  phase: Phase;
  toAct: number | null;
  /** The player's legal moves; none out of turn. */
  legalMoves: readonly string[];
  /** Whether play has stopped for something other than cards, such as a shop. */
  inInterval: boolean;
  /** The latest part of the log. */
  log: LogEntry<T>[];
  canUndo: boolean;
  canRedo: boolean;
  hint: Advice<T['reason']> | 'thinking' | null;
  /** Null until the game is over. */
  won: boolean | null;
  /** The seats that won a game that was played to its end. */
  winners: number[];
  /** Whether the record has been cleared since the game ended. */
  isCleared: boolean;
  /** Whether the game has been won, and can be played on from there. */
  offersEndless: boolean;
}

export type TableRefusalCode =
  | 'no-game'
  | 'in-review'
  | 'in-exercise'
  | 'in-lesson'
  | 'no-code'
  | 'nothing-tried'
  | 'game-over'
  | 'game-stands'
  | 'not-your-turn'
  | 'watching'
  | 'curtain-down'
  | 'no-curtain'
  | 'nobody-looking'
  | 'not-yours-to-undo'
  | 'demo-running'
  | 'thinking'
  | 'moved-on'
  | 'too-long'
  | 'only-punctuation'
  | 'stray-sign'
  | 'nothing-to-undo'
  | 'nothing-to-redo'
  | 'nothing-to-decide'
  | 'only-one-move'
  | 'no-random-card'
  | 'invalid-options'
  | 'unreadable-game'
  | 'older-rules'
  | 'replay-differs'
  | 'not-finished'
  | 'no-endless'
  | 'no-puzzle'
  | 'game-in-progress';

export type Refusal =
  | { by: 'table'; code: TableRefusalCode }
  | { by: 'rules'; refusal: AnyGame['refusal'] }
  | { by: 'guide'; text: Phrase };

/** Null when the thing asked for was done. */
export type Answer = Refusal | null;
