import type { Medal } from './contract.ts';
import type { GameId } from './games/index.ts';

export interface MedalProgress extends Medal {
  /** Null for one that any game can earn. */
  game: GameId | null;
  /** At most the goal. */
  reached: number;
}

export const isEarned = ({ reached, goal }: MedalProgress): boolean => reached >= goal;

/** What tells two medals apart, since each ladder has its own of the same name. */
export const medalKey = ({ game, id }: MedalProgress): string => (game ? `${game}/${id}` : id);
