import { expect, test } from 'vitest';
import { equalsNote, measureOf, worthOf } from '../../renderer/play/advice.ts';

const adviceWith = (costs) => ({
  blunder: 0.1,
  choices: costs.map((cost) => ({ cost, error: 0.005 })),
});

test.each([
  [[0], null],
  [[0, 0.02, 0.03], null],
  [
    [0, 0.009, 0.03],
    'The coach cannot tell the first two apart: the gap may be the luck of its trials.',
  ],
  [[0, 0.004, 0.03], 'The first two are as good as equal.'],
  [[0, 0, 0.001, 0.002, 0.009], 'The first three are as good as equal.'],
])('of choices that cost %j, a hint says: %s', (costs, note) => {
  expect(equalsNote(adviceWith(costs))).toBe(note);
});

test('a choice has the one number that it is ranked by', () => {
  const choice = { chance: 0.43, score: 1250.4 };
  expect(worthOf(choice, { measure: 'chance' })).toBe('43%');
  expect(worthOf(choice, { measure: 'score' })).toBe('1,250');
  expect(measureOf({ measure: 'score' }, 'mille-bornes').name).toBe('Lead');
});
