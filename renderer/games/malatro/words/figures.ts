import type { Scored } from '../../../../shared/games/malatro/types.ts';
import { locale, t } from '../../../../shared/words/index.ts';
import { figure } from '../../../words/common.ts';

const DECIMALS = [2, 3, 4, 5, 6, 7, 8];
/** Takes up the error of binary fractions. */
const SLACK = 1e-7;

export const dollars = (amount: number) => t('malatro.dollars', { amount });

/** A multiplier keeps its fraction until it is too large for that to matter. */
export function factor(value: number): string {
  return value.toLocaleString(locale(), { maximumFractionDigits: value < 1000 ? 2 : 0 });
}

/** "12.3M", from `limit` on. It is never rounded up, so a near miss does not look like enough. */
export function short(value: number, limit = 1e7): string {
  if (value < limit) return figure(value);
  return value.toLocaleString(locale(), {
    notation: 'compact',
    maximumSignificantDigits: 3,
    roundingMode: 'trunc',
  });
}

/** "35 × 4" */
export function product({ chips, mult }: { chips: number; mult: number }): string {
  return `${figure(chips)} × ${factor(mult)}`;
}

/** A play's sum, with as much of the multiplier's fraction as it takes to multiply out. */
export function workedOut({ chips, mult, score }: Pick<Scored, 'chips' | 'mult' | 'score'>) {
  if (chips * mult > score + 1) {
    return t('malatro.event.product-capped', { product: product({ chips, mult }), score });
  }
  const excessOf = (shown: number) => chips * shown - score;
  const rounded = DECIMALS.map((decimals) => Number(mult.toFixed(decimals)));
  // In binary, a multiplier such as 2.3 may fall a hair short, and the score with it.
  const lowered = rounded.map((shown, place) => shown - 0.1 ** (DECIMALS[place] ?? 0));
  const shown =
    [...rounded, ...lowered].find((one) => excessOf(one) > -SLACK && excessOf(one) < 1 - SLACK) ??
    mult;
  const exactly = shown.toLocaleString(locale(), { maximumSignificantDigits: 15 });
  return t(excessOf(shown) < SLACK ? 'malatro.event.product' : 'malatro.event.product-rounded', {
    product: `${figure(chips)} × ${exactly}`,
    score,
  });
}
