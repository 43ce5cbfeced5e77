import { expect, test } from 'vitest';
import { randomFor, deriveSeed } from '../../electron/games/random.ts';
import { Dice } from '../../electron/games/search/dice.ts';

const ROLLS = 6000;

/** Six outcomes, each about as common as the others. */
function expectFairDie(roll) {
  const rolls = Array.from({ length: ROLLS }, (_, index) => roll(index));
  const groups = [...Map.groupBy(rolls, String).values()];
  expect(groups).toHaveLength(6);
  for (const { length } of groups) expect(Math.abs(length - ROLLS / 6)).toBeLessThan(100);
}

test('each seed and purpose has a seed of its own', () => {
  const seeds = [[1], [2], [1, 'deal'], [1, 'first'], [1, 23], [12, 3]].map((parts) =>
    deriveSeed(...parts),
  );
  expect(new Set(seeds).size).toBe(seeds.length);
});

test('neighbouring deal numbers shuffle into every order equally often', () => {
  expectFairDie((deal) => randomFor(deal, 'deal').shuffle(['a', 'b', 'c']));
});

test('picking from nothing is an error', () => {
  expect(() => randomFor(1).pick([])).toThrow('nothing to pick');
});

test('dice are fair, roll after roll and seed after seed', () => {
  const dice = new Dice(1);
  expectFairDie(() => dice.below(6));
  expectFairDie((seed) => new Dice(seed).below(6));
});
