import type { Figure, Level, Variant } from './contract.ts';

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
  /** `rehearsed` is an attempt at a deal that had been seen before. */
  today: 'unplayed' | 'playing' | 'won' | 'lost' | 'abandoned' | 'rehearsed';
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

export interface Statistics extends Totals {
  /** The game's own figures, in order. A mean or a maximum of no games is null. */
  figures: { id: Figure['id']; value: number | null }[];
  /** How many of the games played were assisted. */
  assisted: number;
  streak: Streak;
  daily: DailyStreak;
  overTime: Timeline;
  /** Lowest first, of equal width, without gaps, 20 at most. */
  scores: ScoreBin[];
  /** Only the levels and variants that have results. */
  byLevel: (Totals & { level: Level })[];
  byVariant: (Totals & { variant: Variant })[];
}

/** What one finished game did to the record of its game, or of its variant if counted apart. */
export interface RecordChange {
  played: number;
  won: number;
  streak: { before: Streak; after: Streak };
  /** The game's figures that are maximums. `before` is null if this game is the first to have one. */
  bests: { id: Figure['id']; before: number | null; value: number }[];
}
