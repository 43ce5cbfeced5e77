import type { Command } from './commands.ts';
import type { Advice, GameTypes, Idea } from './contract.ts';
import type { AnyGame, GameId } from './games/index.ts';
import type { Grade } from './grades.ts';
import type { Seats } from './seats.ts';
import type { LogEntry } from './table.ts';
import type { Phrase } from './words/messages.ts';

/** What the coach made of a move that was tried. */
export interface Try {
  move: string;
  grade: Grade;
  /** Whether the coach cannot tell it from the best. */
  isRight: boolean;
}

export interface Note {
  text: Phrase;
  isCaption?: boolean;
  /** It would give the answer away, so it is sent only with the answer. */
  isSpoiler?: boolean;
}

/** The words of one step. A value called `move` is notation, which the screen puts in the game's words. */
export interface StepWords {
  title: Phrase;
  subtitle: Phrase;
  /** It is said aloud, and stands beside the board until the first try. */
  prompt: Phrase;
  notes: Note[];
  /** The label of the button that goes on. Null while there is no going on. */
  next: Phrase | null;
  /** Gets a link to its page, until the answer's idea does. */
  idea?: Idea;
  /** Gets a button on the top rail. */
  command?: Command;
}

/** One step of an exercise. It holds only what the seat could know there. */
export interface ExerciseSnapshot<T extends GameTypes = AnyGame> {
  kind: 'exercise';
  /** Each step has its own. */
  id: string;
  game: GameId;
  seats: Seats;
  seat: number;
  view: T['view'];
  /** What a free move, such as a joker's, has just done to the view. */
  fresh: readonly T['event'][];
  /** None in a step that has only words. */
  legalMoves: readonly string[];
  log: LogEntry<T>[];
  words: StepWords;
  /** Oldest first. */
  tries: Try[];
  isThinking: boolean;
  /** Null until a try is right or the player gives up, unless the step shows an example. */
  answer: Advice<T['reason']> | null;
  /** Null outside a guided game. Nothing is asked while the others move, or at its end. */
  guide: { asked: string | null } | null;
}
