import type { Advice, GameTypes, Idea } from './contract.ts';
import type { AnyGame, GameId } from './games/index.ts';

/** A position that comes with Parlour, in which one move is clearly best for the seat to act. */
export interface Puzzle<T extends GameTypes = AnyGame> {
  /** Made from the position alone, so it is the same in any set that has the position. */
  id: string;
  options: T['options'];
  deal: number;
  moves: string[];
  idea: Idea;
  /** It stands on its idea's page with the answer, and so is never posed. */
  isExample?: true;
  /** On the scale of the player's rating. */
  difficulty: number;
  /** The best move, and any that was weighed and came within the sampling error of it. */
  answers: string[];
  /** What follows a best move that only prepares, such as moving a joker. */
  sequel?: string;
  /** From the long search that confirmed it. Its reason is against the most tempting wrong move. */
  advice: Advice<T['reason']>;
}

/** `any` is a puzzle near the rating or, every other time, a mistake that is waiting. */
export const PUZZLE_KINDS = ['any', 'daily', 'mistakes'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

/** How the player stands with one game's puzzles. */
export interface PuzzleStanding {
  game: GameId;
  rating: number;
  /** Too few puzzles have been tried of late for the rating to mean much. */
  isProvisional: boolean;
  /** Of the rated puzzles. */
  tried: number;
  solved: number;
  daily: 'waiting' | 'solved' | 'missed';
  /** Whether any of the player's own mistakes is waiting today. */
  hasMistakes: boolean;
}
