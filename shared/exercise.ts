import type { Advice, GameTypes } from './contract.ts';
import type { AnyGame, GameId } from './games/index.ts';
import type { Grade } from './grades.ts';
import type { Seats } from './seats.ts';
import type { LogEntry } from './table.ts';

/** What the coach made of a move that was tried. */
export interface Try {
  move: string;
  grade: Grade;
  /** Whether the coach cannot tell it from the best. */
  isRight: boolean;
}

/** A position to find the best move in. It holds only what the seat could know there. */
export interface TrialSnapshot<T extends GameTypes = AnyGame> {
  id: string;
  game: GameId;
  seats: Seats;
  seat: number;
  view: T['view'];
  /** What a free move, such as a joker's, has just done to the view. */
  fresh: readonly T['event'][];
  legalMoves: readonly string[];
  log: LogEntry<T>[];
  /** Oldest first. */
  tries: Try[];
  isThinking: boolean;
  /** Null until a try is right, or the player gives up. */
  answer: Advice<T['reason']> | null;
}
