// A puzzle as a step of an exercise, with its words before and after the first try.
import type { Judgement } from '../../../shared/analysis.ts';
import type { Note, StepWords } from '../../../shared/exercise.ts';
import { infoOf, type GameId } from '../../../shared/games/index.ts';
import type { Puzzle } from '../../../shared/puzzles.ts';
import { seatsWith } from '../../../shared/seats.ts';
import { phrase, type KeyAfter, type Phrase } from '../../../shared/words/messages.ts';
import { CONFIRMING_EFFORT, confirmingSeed } from '../../games/puzzles/answers.ts';
import { deriveSeed } from '../../games/random.ts';
import type { StoredGame } from '../../record/index.ts';
import type { Step } from '../exercises/exercise.ts';
import { DAYS_TO_LEARN } from './schedule.ts';

type Source =
  | { from: 'set'; puzzle: Puzzle; isDaily: boolean; isRated: boolean }
  | { from: 'own-game'; daysSolved: number };

export interface Posed extends Omit<Step, 'words'> {
  id: string;
  source: Source;
}

/** What the first try came to, and the rating after it. */
export interface FirstTry {
  solved: boolean;
  rating: number;
}

export function stepOfPuzzle(game: GameId, puzzle: Puzzle): Omit<Step, 'words'> {
  const { options, deal, moves, advice } = puzzle;
  const seats = seatsWith(infoOf(game).seating(options).count, 0, 'normal');
  const seed = confirmingSeed(deal, moves.length);
  return {
    position: { game, options, seats, deal, moves },
    goal: { seed, effort: CONFIRMING_EFFORT, advice },
  };
}

/** It has Review's seed, so that the coach says of each try what it said there. */
export function stepOfMistake(stored: StoredGame, badMove: Judgement): Omit<Step, 'words'> {
  const { position, advice } = badMove;
  return {
    position: { ...stored, moves: stored.moves.slice(0, position) },
    goal: { seed: deriveSeed(stored.deal, 'advice', position), advice },
  };
}

/** What the first try will count for, or what it has. */
function stakesOf(source: Source, before: number, tried: FirstTry | null): Phrase {
  if (source.from === 'set' && !source.isRated) return phrase('puzzle.unrated');
  if (!tried) return phrase('puzzle.first-try');
  const { solved, rating: after } = tried;
  if (source.from === 'set') return phrase('puzzle.rated', { solved, before, after });
  if (!solved) return phrase('puzzle.own-missed');
  return phrase(source.daysSolved + 1 < DAYS_TO_LEARN ? 'puzzle.own-solved' : 'puzzle.own-learnt');
}

/** Until the first try, the idea would give the answer away. */
function notesOn({ sequel, idea, difficulty }: Puzzle, stakes: Note, isTried: boolean): Note[] {
  const lesson = { idea: phrase(`idea.${idea}`), lesson: phrase(`lesson-of.${idea}`) };
  return [
    ...(sequel ? [{ text: phrase('puzzle.sequel', { move: sequel }), isSpoiler: true }] : []),
    ...(isTried ? [{ text: phrase('puzzle.idea', lesson) }] : []),
    stakes,
    { text: phrase('puzzle.difficulty', { difficulty }), isCaption: true },
  ];
}

/** `rating` is as it was when the puzzle was opened. */
export function wordsOf(
  { source, position }: Posed,
  rating: number,
  tried: FirstTry | null,
): StepWords {
  const stakes = { text: stakesOf(source, rating, tried), isCaption: true };
  const buttons = { next: tried && phrase('puzzle.next'), command: 'puzzles' as const };
  if (source.from === 'own-game') {
    return {
      title: phrase('puzzle.own-title'),
      subtitle: phrase('puzzle.own-subtitle', { deal: position.deal }),
      prompt: phrase('puzzle.own-prompt'),
      notes: [stakes],
      ...buttons,
    };
  }
  return {
    title: phrase(source.isDaily ? 'puzzles.daily' : 'puzzle.title'),
    subtitle: phrase('puzzle.subtitle', { rating: tried?.rating ?? rating }),
    prompt: phrase(`puzzle.prompt.${position.game as KeyAfter<'puzzle.prompt.'>}`),
    notes: notesOn(source.puzzle, stakes, tried !== null),
    ...buttons,
  };
}
