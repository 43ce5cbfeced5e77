// A puzzle as a step of an exercise, with its words before and after the first try.
import type { Note, StepWords } from '../../../shared/exercise.ts';
import { infoOf, type GameId } from '../../../shared/games/index.ts';
import type { Puzzle } from '../../../shared/puzzles.ts';
import { seatsWith } from '../../../shared/seats.ts';
import { phrase, type KeyAfter, type Phrase } from '../../../shared/words/messages.ts';
import { CONFIRMING_EFFORT, confirmingSeed } from '../../games/puzzles/answers.ts';
import { deriveSeed } from '../../games/random.ts';
import { replay } from '../../play/replay.ts';
import type { StoredGame } from '../../record/index.ts';
import type { Attempt } from '../../record/store/attempts.ts';
import type { Step } from '../exercises/exercise.ts';
import type { Mistake } from './mistakes.ts';
import { DAYS_TO_LEARN, daysSolved } from './schedule.ts';

type Source =
  | { from: 'set'; puzzle: Puzzle; isDaily: boolean; isRated: boolean }
  | { from: 'own-game'; daysSolved: number };

export interface Posed extends Omit<Step, 'words'> {
  id: string;
  source: Source;
}

/** What the first try came to, with the rating before it and after. */
export interface FirstTry {
  solved: boolean;
  before: number;
  after: number;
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

export function posedPuzzle(
  game: GameId,
  puzzle: Puzzle,
  attempts: readonly Attempt[],
  isDaily = false,
): Posed {
  const { id } = puzzle;
  const isRated = attempts.every((attempt) => attempt.puzzle !== id);
  return { ...stepOfPuzzle(game, puzzle), id, source: { from: 'set', puzzle, isDaily, isRated } };
}

/** It has Review's seed, so that the coach says of each try what it said there. Null if it is gone. */
export function posedMistake(
  stored: StoredGame | null,
  { id, judgement }: Mistake,
  attempts: readonly Attempt[],
): Posed | null {
  const position = stored && { ...stored, moves: stored.moves.slice(0, judgement.position) };
  if (!position || !replay(position)) return null;
  const seed = deriveSeed(position.deal, 'advice', judgement.position);
  const source = { from: 'own-game', daysSolved: daysSolved(id, attempts) } as const;
  return { id, position, goal: { seed, advice: judgement.advice }, source };
}

/** What the first try will count for, or what it has. */
function stakesOf(source: Source, tried: FirstTry | null): Phrase {
  if (source.from === 'set' && !source.isRated) return phrase('puzzle.unrated');
  if (!tried) return phrase('puzzle.first-try');
  const { solved } = tried;
  if (source.from === 'set') return phrase('puzzle.rated', { ...tried });
  if (!solved) return phrase('puzzle.own-missed');
  return phrase(source.daysSolved + 1 < DAYS_TO_LEARN ? 'puzzle.own-solved' : 'puzzle.own-learnt');
}

function notesOn({ sequel, difficulty }: Puzzle, stakes: Note): Note[] {
  return [
    ...(sequel ? [{ text: phrase('puzzle.sequel', { move: sequel }), isSpoiler: true }] : []),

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
  const stakes = { text: stakesOf(source, tried), isCaption: true };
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
    subtitle: phrase('puzzle.subtitle', { rating: tried?.after ?? rating }),
    prompt: phrase(`puzzle.prompt.${position.game as KeyAfter<'puzzle.prompt.'>}`),
    notes: notesOn(source.puzzle, stakes),
    // Until the first try, the idea would give the answer away.
    ...(tried && { idea: source.puzzle.idea }),
    ...buttons,
  };
}
