import type { Scored } from '../../../../shared/games/malatro/types.ts';
import { locale, t } from '../../../../shared/words/index.ts';
import { figure } from '../../../words/common.ts';

const USUAL_DECIMALS = 2;
const MOST_DECIMALS = 12;
/** Takes up the error of binary fractions. */
const SLACK = 1e-7;

export const dollars = (amount: number) => t('malatro.dollars', { amount });

const withDecimals = (value: number, maximumFractionDigits: number) =>
  value.toLocaleString(locale(), { maximumFractionDigits });

/** A multiplier keeps its fraction until it is too large for that to matter. */
export const factor = (value: number) => withDecimals(value, value < 1000 ? USUAL_DECIMALS : 0);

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
  const excessAt = (decimals: number) => chips * Number(mult.toFixed(decimals)) - score;
  const multipliesOut = (excess: number) => excess > -SLACK && excess < 1 - SLACK;

  let decimals = USUAL_DECIMALS;
  while (decimals < MOST_DECIMALS && !multipliesOut(excessAt(decimals))) decimals++;
  return t(excessAt(decimals) < SLACK ? 'malatro.event.product' : 'malatro.event.product-rounded', {
    product: `${figure(chips)} × ${withDecimals(mult, decimals)}`,
    score,
  });
}
