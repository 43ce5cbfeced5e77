import * as v from 'valibot';
import { LEVELS, type Level, type Variant, type VariantPart } from './contract.ts';
import { GAME_IDS, type GameId } from './games/index.ts';
import type { Occupant } from './seats.ts';
import type { Phrase } from './words/messages.ts';

/**
 * `demo` games, like watched ones, are not counted. Nor are `endless` ones, which go on from a win
 * that is counted already. `seen` is a deal that was played before. `guests` sat at the table.
 * A `late` daily deal was played after its day.
 */
export const FLAGS = [
  'cheats',
  'undo',
  'hints',
  'seen',
  'conceded',
  'demo',
  'endless',
  'guests',
  'late',
] as const;
export type Flag = (typeof FLAGS)[number];

/** A game with any of these flags is assisted. */
export const ASSISTS: readonly Flag[] = ['cheats', 'undo', 'hints', 'seen'];

export const earnsFeats = (flags: readonly Flag[]): boolean =>
  !flags.includes('cheats') && !flags.includes('demo');

export const OUTCOMES = ['won', 'lost', 'abandoned', 'uncounted'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Only these games' scores and tallies go into the figures. */
export const wasPlayed = (outcome: Outcome) => outcome === 'won' || outcome === 'lost';

/** How the owner did against a rival, or with a partner. */
const FINISHES = ['ahead', 'behind', 'tied', 'won-with', 'lost-with'] as const;
export type Finish = (typeof FINISHES)[number];

/** Whom the owner met in one game: guests and characters by id, and plain computers by level. */
export const opponentsSchema = v.array(v.tuple([v.string(), v.picklist(FINISHES)]));
export type Opponents = v.InferOutput<typeof opponentsSchema>;

/** A year, a month and a week are the last 365, 30 and 7 days, today included. */
export const PERIODS = ['all', 'year', 'month', 'week', 'today'] as const;

export const variantSchema = v.pipe(v.string(), v.regex(/^[\w+-]{1,200}$/));

export const filterSchema = v.strictObject({
  game: v.picklist(GAME_IDS),
  period: v.picklist(PERIODS),
  level: v.nullable(v.picklist(LEVELS)),
  /** Leaves out games with any of the `ASSISTS`. */
  unassisted: v.boolean(),
  withoutGuests: v.optional(v.boolean()),
  variant: v.optional(variantSchema),
});

export type Filter = v.InferOutput<typeof filterSchema>;

/** What a game's tile on the home screen says of the player's record. */
export interface Standing {
  /** Null unless the game's variants are counted apart. */
  variant: VariantPart | null;
  played: number;
  won: number;
}

export interface HistoryEntry {
  id: string;
  game: GameId;
  deal: number;
  /** That of the computers. Null if there were none. */
  level: Level | 'mixed' | null;
  /** The guests and characters at the table. */
  company: Occupant[];
  variant: Variant;
  /** The day (YYYY-MM-DD) of which this was the daily deal. */
  daily: string | null;
  flags: Flag[];
  /** The computers played every seat. */
  watched: boolean;
  outcome: Outcome;
  score: number;
  /** Null until the coach has judged the game. */
  accuracy: number | null;

  /** Milliseconds since 1970. */
  endedAt: number;
  /** What the game came to, in its own terms. */
  recap?: Phrase;
  /** Whether it is a win that can still be played on from. */
  offersEndless?: boolean;
}

export const HISTORY_PAGE_SIZE = 50;

export interface HistoryPage {
  entries: HistoryEntry[];
  /** How many games the filter matches, on all pages. */
  total: number;
}

/**
 * What became of a game that was damaged. It is whole again, `mended` from what was sound of it or
 * `restored` from another copy. Or it is back at an `earlier` position, or has lost its moves, or
 * all but its result, or is gone.
 */
export const GAME_FATES = [
  'mended',
  'restored',
  'earlier',
  'position-only',
  'result-only',
  'lost',
] as const;
export type GameFate = (typeof GAME_FATES)[number];

export interface HarmedGame {
  /** Either is null if it could not be read. */
  game: GameId | null;
  deal: number | null;
  fate: GameFate;
}

/** What the record holds besides games, and cannot work out again. */
export const KEEPSAKES = ['attempts', 'guests', 'credits', 'settings'] as const;
type Keepsake = (typeof KEEPSAKES)[number];

/** What damage has done. */
export interface Losses {
  games: HarmedGame[];
  /** Those of which some rows may be gone. */
  keepsakes: Keepsake[];
  /** The file no longer says which games it had, so some may be gone unnamed. */
  mayLack: boolean;
}

/** A record that has been recovered. One that was `behind` was sound, but had gone back in time. */
export interface Recovery extends Losses {
  code: 'damaged' | 'missing' | 'behind';
  /** How many ended games it has now. */
  has: number;
  /** The newest backup that went into it. */
  backupTime: number | null;
  /** Whether the last saves are known to be gone. */
  lacksLatest: boolean;
  keptAs: string | null;
}

/** Something that happened to the record, of which the player should be told once. */
export type RecordNotice =
  | Recovery
  | { code: 'backup-failed' | 'unchecked'; problem: Problem }
  | ({ code: 'unreadable-game' } & HarmedGame)
  | { code: 'unsavable'; detail: string };

/** Why the record is not being saved now. */
export type Trouble =
  | { code: 'disk-full' | 'read-only' | 'locked' | 'newer-release' }
  | { code: 'other'; detail: string };

/** Why an export, a backup, a restore or a clearing did not happen. */
export type Problem =
  | Trouble
  | { code: 'not-found' | 'not-a-file' | 'live-record' }
  | { code: 'not-a-record' | 'cut-off' | 'damaged' | 'newer-file' }
  | { code: 'too-large'; bytes: number; limit: number };

export type Done<Value = void> = { ok: true; value: Value } | { ok: false; problem: Problem };

/** The day on the player's calendar, as YYYY-MM-DD. */
export function localDay(time: number): string {
  const date = new Date(time);
  const month = String(date.getMonth() + 1).padStart(2, '0');
  const day = String(date.getDate()).padStart(2, '0');
  return `${date.getFullYear()}-${month}-${day}`;
}
