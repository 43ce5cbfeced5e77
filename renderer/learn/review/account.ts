import type { Account } from '../../../shared/analysis.ts';

/** The account in whole points of winning chance. Luck takes the rounding, so that they add up. */
export function inPoints({ start, errors }: Account, won: boolean) {
  const points = { start: Math.round(100 * start), errors: Math.round(100 * errors) };
  const result = won ? 100 : 0;
  return { ...points, luck: result - points.start + points.errors, result };
}

/** What the result was mostly down to. */
export function storyOf({ luck, errors, result }: ReturnType<typeof inPoints>) {
  if (result > 0) return errors > 0 ? 'won-in-spite' : 'won-cleanly';
  if (errors === 0) return 'only-luck';
  if (luck >= 0) return 'only-errors';
  return errors > -luck ? 'more-errors' : 'more-luck';
}
