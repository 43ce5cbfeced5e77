import type { GameId } from './games/index.ts';
import type { Losses } from './record.ts';

export const RESTORE_WAYS = ['merge', 'replace'] as const;
export type RestoreWay = (typeof RESTORE_WAYS)[number];

/** What one record holds of one game. */
export interface Holding {
  ended: number;
  inProgress: number;
  lastEnded: number | null;
}

/**
 * What a merge does to a game in progress. The file has it further on, has its ending, has an
 * earlier position that gives way, or has another unfinished game of its kind, which is kept too.
 */
export type Fate = 'moves-on' | 'ends' | 'gives-way' | 'has-company';

export interface Comparison {
  holdings: { game: GameId; inFile: Holding; inRecord: Holding }[];
  merge: {
    added: number;
    updated: number;
    attempts: number;
    inProgress: { game: GameId; fate: Fate }[];
  };
  /** The ended games and puzzle attempts that would go, and the games in progress that would go or change. */
  replace: { removed: number; attempts: number; inProgress: GameId[] };
}

/** What Restore shows before it changes anything. */
export interface RestoreOffer extends Comparison {
  id: number;
  file: string;
  /** Null unless the file is damaged. */
  losses: Losses | null;
}
