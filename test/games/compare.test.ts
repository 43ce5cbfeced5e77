import { expect, test } from 'vitest';
import { compareMoves } from '../../electron/games/search/compare.ts';
import { Dice } from '../../electron/games/search/dice.ts';

/** A move is worth its value, plus luck that all moves share, plus `noise` of its own. */
function compare(values, { seed = 1, noise = 1, ...settings } = {}) {
  const dice = new Dice(seed);
  const played = Object.fromEntries(Object.keys(values).map((move) => [move, 0]));
  const estimates = compareMoves({
    moves: Object.keys(values),
    playouts: 3000,
    dropsLosers: false,
    sampleWorld: () => dice.below(21) - 10,
    playOut(move, luck) {
      played[move]++;
      return values[move] + luck + noise * (dice.fraction() - 0.5);
    },
    ...settings,
  });
  return { estimates, played, order: estimates.map(({ move }) => move) };
}

test('moves come best first, each with an equal share of the budget', () => {
  const { estimates, played, order } = compare({ poor: 1, best: 3, fair: 2 });
  expect(order).toEqual(['best', 'fair', 'poor']);
  expect(played).toEqual({ poor: 1000, best: 1000, fair: 1000 });
  expect(estimates[0]).toMatchObject({ cost: 0, error: 0 });
  expect(estimates[2].cost).toBeCloseTo(2, 1);
  expect(estimates[2].mean).toBeCloseTo(estimates[0].mean - estimates[2].cost);
});

test('luck that the moves share adds nothing to the error', () => {
  const { estimates } = compare({ best: 1, other: 0 }, { noise: 0 });
  expect(estimates[1]).toMatchObject({ cost: 1, error: 0 });
});

test('ties go to the move named first', () => {
  expect(compare({ one: 0, two: 0, three: 0 }, { noise: 0 }).order).toEqual([
    'one',
    'two',
    'three',
  ]);
});

test('the true cost is within two standard errors about 95 times in 100', () => {
  const covered = Array.from({ length: 400 }, (_, seed) => {
    const { cost, error } = compare({ best: 1, other: 0 }, { seed, playouts: 200 }).estimates[1];
    return Math.abs(cost - 1) < 2 * error;
  });
  const share = covered.filter(Boolean).length / covered.length;
  expect(share).toBeGreaterThan(0.92);
  expect(share).toBeLessThan(0.98);
});

test("a clear loser's share goes to the close moves, and it keeps its cost", () => {
  const values = { one: 5, two: 5, loser: 0 };
  const { estimates, played } = compare(values, { noise: 0, dropsLosers: true });
  expect(played).toEqual({ one: 1484, two: 1484, loser: 32 });
  expect(estimates[2]).toMatchObject({ move: 'loser', cost: 5 });
});

test('the search stops once one move is left', () => {
  expect(compare({ loser: 0, best: 5 }, { dropsLosers: true }).played).toEqual({
    loser: 32,
    best: 32,
  });
});

test('with a tolerance, it also stops between moves that are as good as equal', () => {
  const settings = { noise: 0.001, dropsLosers: true, tolerance: 0.01 };
  expect(compare({ one: 0, two: 0 }, settings).played).toEqual({ one: 32, two: 32 });
});
