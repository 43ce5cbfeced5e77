import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { accountOf } from '../../electron/games/coach/summary.ts';
import { inPoints, storyOf } from '../../renderer/learn/review/account.ts';

const pointsOf = (losses, won, par) =>
  inPoints(
    accountOf(
      losses.map((loss) => ({ loss })),
      won,
      par,
    ),
    won,
  );

test('the rounded parts add up to the result, and luck stays within a point of the truth', async () => {
  const chance = fc.double({ min: 0, max: 1, noNaN: true });
  await fc.assert(
    fc.property(fc.array(chance), fc.boolean(), chance, (losses, won, par) => {
      const { start, luck, errors } = pointsOf(losses, won, par);
      const truth = Number(won) - par + losses.reduce((a, b) => a + b, 0);
      expect(start + luck - errors).toBe(won ? 100 : 0);
      expect(Math.abs(luck - 100 * truth)).toBeLessThan(1.001);
    }),
  );
});

test.each([
  [true, 0, 'won-cleanly'],
  [true, 0.2, 'won-in-spite'],
  [false, 0, 'only-luck'],
  [false, 0.1, 'more-luck'],
  [false, 0.4, 'more-errors'],
  [false, 0.6, 'only-errors'],
])('from an even chance, won: %s with errors of %d is told as %s', (won, loss, story) => {
  expect(storyOf(pointsOf([loss], won, 0.5))).toBe(story);
});
