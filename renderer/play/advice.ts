import type { Advice, Choice } from '../../shared/contract.ts';
import type { AnyGame, GameId } from '../../shared/games/index.ts';
import { isAsGoodAsBest, isEqualToBest } from '../../shared/grades.ts';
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

/** Why the best move beats another, or why none does. */
export function reasonOf(
  { reason, decided }: AnyAdvice,
  view: AnyGame['view'],
  words: Words<AnyGame>,
): string {
  if (decided) return t(`hint.decided.${decided}`);
  return sentence(words.reason?.(reason, view) ?? t('hint.search-reason'));
}

/** What a board marks while this advice is shown. */
export function marksOf(advice: AnyAdvice | null | undefined, words: Words<AnyGame>) {
  const named = advice && !advice.decided && words.cardsNamed?.(advice.reason);
  return { hinted: advice?.choices[0]?.move ?? null, named: named || [] };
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
  if (count < 2 || advice.decided) return null;
  const areEqual = choices.slice(0, count).every((choice) => isEqualToBest(choice, advice));
  return t(areEqual ? 'hint.equal' : 'hint.too-close', { count });
}
