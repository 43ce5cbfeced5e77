import fs from 'node:fs';
import { expect, test } from 'vitest';
import { fiveTricks as game } from './five-tricks/rules.ts';

test('the example stays small: 8 files and 300 lines at most', () => {
  const folder = new URL('five-tricks/', import.meta.url);
  const texts = fs
    .readdirSync(folder)
    .map((name) => fs.readFileSync(new URL(name, folder), 'utf8'));
  expect(texts.length).toBeLessThanOrEqual(8);
  expect(texts.join('').split('\n').length).toBeLessThanOrEqual(300);
});

test('the common search takes a trick as cheaply as it can, and keeps its king for the last', () => {
  const played = ['AH', '2H', '3H', '4H', '5H', '6H', '7H'];
  const view = { seat: 0, hand: ['KH', '8H'], turn: 0, led: '7H', played, tricks: [1, 2] };
  expect(['normal', 'expert'].map((level) => game.chooseMove(view, level, 1))).toEqual([
    '8H',
    '8H',
  ]);
  expect(game.advise(view, 1).choices).toMatchObject([
    { move: '8H', chance: 1 },
    { move: 'KH', chance: 0 },
  ]);
});
