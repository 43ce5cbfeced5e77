import type { GameTypes } from '../../../../shared/contract.ts';
import type { AnyGame } from '../../../../shared/games/index.ts';
import type { Idea } from '../../../../shared/contract.ts';

/** What the search for puzzles must know of one game. */
export interface Puzzler<T extends GameTypes = AnyGame> {
  /** The options of the games that are played, in turn. */
  tables: readonly T['options'][];
  /** How self-play moves, if not as Normal does. */
  selfPlay?(view: T['view'], seed: number): string;
  /** 0 for a position that is never posed. A rarer kind of choice is higher, and is tried first. */
  promise(view: T['view']): number;
  /** Moves that tempt people, though they may tempt neither Easy nor Normal. */
  lures?(view: T['view']): string[];
  /** What a player gets wrong by choosing `other` over `best`. */
  ideaOf(view: T['view'], best: string, other: string): Idea;
}
