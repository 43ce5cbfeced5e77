import type { Daily } from './daily.ts';
import type { GameId } from './games/index.ts';
import type { Streak } from './statistics.ts';

export const MISTAKES_A_DAY = 3;

/** How one of a day's tasks stands. A deal that was lost or left, like a puzzle, is `missed`. */
export type TaskState = 'waiting' | 'playing' | 'solved' | 'missed';

export interface Calendar {
  /** As YYYY-MM-DD, like the other days. */
  today: string;
  /** A day is `kept` by any one of its tasks, and `late` if its deals were only played afterwards. */
  days: Partial<Record<string, 'kept' | 'late'>>;
  /** Of days kept. */
  streak: Streak;
}

/** What there is to do on one day. A past day has only its deals. */
export interface Tasks {
  deals: { game: GameId; daily: Daily; state: TaskState }[];
  puzzle: { game: GameId; state: TaskState } | null;
  mistakes: { tried: number; waiting: number } | null;
}
