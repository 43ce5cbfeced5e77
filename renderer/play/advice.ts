import type { Advice, Choice } from '../../shared/contract.ts';
import type { AnyGame, GameId } from '../../shared/games/index.ts';
import { isAsGoodAsBest } from '../../shared/grades.ts';
import { t } from '../../shared/words/index.ts';
import type { KeyAfter } from '../../shared/words/messages.ts';
import type { Words } from '../games/contract.ts';
import { figure, percent, sentence } from '../words/common.ts';

type AnyAdvice = Advice<AnyGame['reason']>;

export const CHOICES_SHOWN = 3;

/** The one number of a choice: the one that it is ranked by. */
export function worthOf({ chance, score = 0 }: Choice, { measure }: AnyAdvice): string {
  return measure === 'chance' ? percent(chance) : figure(score);
}

/** Why the best move beats the next, as a sentence. */
export function reasonOf(
  { reason }: AnyAdvice,
  view: AnyGame['view'],
  words: Words<AnyGame>,
): string {
  return sentence(words.reason?.(reason, view) ?? t('hint.search-reason'));
}

/** What that number is called, and what it is. */
export function measureOf({ measure, reason }: AnyAdvice, game: GameId, words: Words<AnyGame>) {
  // Only a game whose coach ranks by score has these words.
  const scored = game as KeyAfter<'hint.score.'>;
  return measure === 'chance'
    ? { name: t('hint.chance'), meaning: words.chances?.(reason) ?? t('hint.search-chances') }
    : { name: t(`hint.score.${scored}`), meaning: t(`hint.score-means.${scored}`) };
}

/** Says how many of the leading moves the coach cannot tell apart. Null if the best stands out. */
export function equalsNote(advice: AnyAdvice): string | null {
  const { choices } = advice;
  const firstWorse = choices.findIndex((choice) => !isAsGoodAsBest(choice, advice));
  const count = Math.min(firstWorse < 0 ? choices.length : firstWorse, CHOICES_SHOWN);
  return count > 1 ? t('hint.equal', { count }) : null;
}
