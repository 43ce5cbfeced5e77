import type { GameId } from './games/index.ts';
import type { KeyAfter } from './words/messages.ts';

/** Its messages are `medal.<id>` and `medal-note.<id>`. */
export interface Medal {
  id: KeyAfter<'medal.'>;
  icon: string;
  goal: number;
}

/** A medal of one game, earned when a tally of its results adds up to the goal, or once reaches it. */
export interface TallyMedal extends Medal {
  tally: string;
  /** `kinds` counts the different values that it has had. */
  total: 'sum' | 'max' | 'kinds';
}

export interface MedalProgress extends Medal {
  /** Null for one that any game can earn. */
  game: GameId | null;
  /** At most the goal. */
  reached: number;
}

export const isEarned = ({ reached, goal }: MedalProgress): boolean => reached >= goal;

/** What tells two medals apart, since each ladder has its own of the same name. */
export const medalKey = ({ game, id }: MedalProgress): string => (game ? `${game}/${id}` : id);
