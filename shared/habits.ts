import type { Idea } from './contract.ts';

/** The coach names habits once it has judged this many games. */
export const GAMES_NEEDED = 5;

/** An idea that the player keeps getting wrong. */
export interface Habit {
  idea: Idea;
  /** Decisions at which it could be got wrong. */
  chances: number;
  missed: number;
  /** The later half of the games against the earlier. */
  trend: 'better' | 'worse' | 'steady' | 'unknown';
}

/** What Statistics shows of the player's learning in one game. */
export interface Learning {
  /** How many recent games were looked at. */
  games: number;
  /** The costliest first. None with too few games. */
  habits: Habit[];
  /** The puzzle rating at the end of each day with a rated puzzle, oldest first. */
  ratings: { day: string; rating: number }[];
}
