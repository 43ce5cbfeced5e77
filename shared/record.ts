import * as v from 'valibot';
import { LEVELS, type Level } from './contract.ts';
import { GAME_IDS, type GameId } from './games/index.ts';

/** `demo` games, like watched ones, are not counted. `seen` is a deal that was played before. */
export const MARKS = ['cheats', 'undo', 'hints', 'seen', 'conceded', 'demo'] as const;
export type Mark = (typeof MARKS)[number];

export type Outcome = 'won' | 'lost' | 'abandoned' | 'uncounted';

export const PERIODS = ['all', 'year', 'month', 'week', 'today'] as const;

export const filterSchema = v.strictObject({
  game: v.picklist(GAME_IDS),
  period: v.picklist(PERIODS),
  level: v.nullable(v.picklist(LEVELS)),
  /** Leaves out games with cheats, undo or hints. */
  unassisted: v.boolean(),
});

export type Filter = v.InferOutput<typeof filterSchema>;

/** What a game's tile on the home screen says of the player's record. */
export interface Standing {
  played: number;
  won: number;
}

export interface HistoryEntry {
  id: string;
  game: GameId;
  deal: number;
  /** Null in a solo game. */
  level: Level | null;
  variant: string;
  /** The day (YYYY-MM-DD) of which this was the daily deal. */
  daily: string | null;
  marks: Mark[];
  outcome: Outcome;
  score: number;
  /** Milliseconds since 1970. */
  endedAt: number;
}
