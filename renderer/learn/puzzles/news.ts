import { DAYS_TO_LEARN, type PuzzleSnapshot } from '../../../shared/puzzles.ts';
import { t } from '../../../shared/words/index.ts';
import { phrase, type Phrase } from '../../../shared/words/messages.ts';

/** What the first try will count for, or what it has. */
export function stakesOf({ source, outcome, rating }: PuzzleSnapshot): Phrase {
  if (source.from === 'set' && !source.isRated) return phrase('puzzle.unrated');
  if (!outcome) return phrase('puzzle.first-try');
  const { solved } = outcome;
  if (source.from === 'set') {
    return phrase('puzzle.rated', { solved, before: rating, after: outcome.rating });
  }
  if (!solved) return phrase('puzzle.own-missed');
  return phrase(source.daysSolved + 1 < DAYS_TO_LEARN ? 'puzzle.own-solved' : 'puzzle.own-learnt');
}

export function lessonOf({ outcome }: PuzzleSnapshot): Phrase | null {
  const idea = outcome?.idea;
  if (!idea) return null;
  return phrase('puzzle.idea', { idea: t(`idea.${idea}`), lesson: t(`lesson-of.${idea}`) });
}
