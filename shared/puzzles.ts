import type { Advice, GameTypes } from './contract.ts';
import type { AnyGame } from './games/index.ts';
import type { KeyAfter } from './words/messages.ts';

/** What a puzzle turns on. Each has a name and a lesson in the catalogue. */
export type Idea = KeyAfter<'idea.'>;

/** A position that comes with Parlour, in which one move is clearly best for the seat to act. */
export interface Puzzle<T extends GameTypes = AnyGame> {
  /** Made from the position alone, so it is the same in any set that has the position. */
  id: string;
  options: T['options'];
  deal: number;
  moves: string[];
  idea: Idea;
  /** On the scale of the player's rating. */
  difficulty: number;
  /** The best move, and any that was weighed and came within the sampling error of it. */
  answers: string[];
  /** What follows a best move that only prepares, such as moving a joker. */
  sequel: string[];
  /** From the long search that confirmed it. */
  advice: Advice<T['reason']>;
}

/** A Glicko-2 rating. */
export interface Rating {
  value: number;
  deviation: number;
  volatility: number;
}
