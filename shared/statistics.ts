import type { Figure, Level, Variant } from './contract.ts';
import type { Finish } from './record.ts';
import type { Occupant } from './seats.ts';

export interface Totals {
  /** Won and lost together. An abandoned game is not among them. */
  played: number;
  won: number;
  lost: number;
  abandoned: number;
  /** From 0 to 1. Null, like the mean score, until a game has been played. */
  winRate: number | null;
  meanScore: number | null;
}

export interface Streak {
  current: number;
  best: number;
}

/** Days in a row on which the first attempt at the daily deal was won. No filter narrows it. */
export interface DailyStreak extends Streak {
  /** `rehearsed` is an attempt at a deal that had been seen before, and `unbegun` one left at a glance. */
  today: 'unplayed' | 'playing' | 'won' | 'lost' | 'abandoned' | 'unbegun' | 'rehearsed';
  /** Whether today's first attempt was, and how many wins of the current streak. */
  assisted: { today: boolean; wins: number };
}

export interface Timeline {
  unit: 'day' | 'week' | 'month' | 'year';
  /** Oldest first, without gaps, 31 at most. `start` is a bucket's first day, as YYYY-MM-DD. */
  buckets: (Totals & { start: string })[];
}

/** How many games ended on a score from `from` up to, but not including, `to`. */
export interface ScoreBin {
  from: number;
  to: number;
  count: number;
}

/** From 0 to 100, over the games that the coach has judged. */
export interface Accuracy {
  games: number;
  mean: number;
  /** Oldest first, 40 at most. Each is one game, or a run of games that ended `from` one time `to` another. */
  points: { from: number; to: number; mean: number }[];
}

/** How the owner's games with one guest, one character or plain computers of one level finished. */
export interface HeadToHead {
  who: Occupant;
  finishes: Record<Finish, number>;
}

export interface Statistics extends Totals {
  /** The game's own figures, in order. A mean or a maximum of no games is null. */
  figures: { id: Figure['id']; value: number | null | 'unknown' }[];
  /** How many of the games played are on another scale, and so in no mean score but their own. */
  unscored: number;
  /** How many of the games played were assisted. */
  assisted: number;
  streak: Streak;
  daily: DailyStreak;
  accuracy: Accuracy | null;
  overTime: Timeline;
  /** Lowest first, of equal width, without gaps, 20 at most. */
  scores: ScoreBin[];
  /** Only the levels and variants that have results. */
  byLevel: (Totals & { level: Level | 'mixed' })[];
  byVariant: (Totals & { variant: Variant })[];
  headToHead: HeadToHead[];
  /** What there is to filter by, among all the game's results. */
  choices: { variants: Variant[]; hasGuests: boolean };
}

/** What one finished game did to the record of its game, or of its variant if counted apart. */
export interface RecordChange {
  played: number;
  won: number;
  streak: { before: Streak; after: Streak };
  /** The game's figures that are maximums. `before` is null if this game is the first to have one. */
  bests: { id: Figure['id']; before: number | null; value: number }[];
}
