import { describe, expect, test } from 'vitest';
import { hasClearBest } from '../../../electron/games/puzzles/answers.ts';
import { isPosable } from '../../../electron/learn/puzzles/mistakes.ts';
import { isProvisional, ratingFrom } from '../../../electron/learn/puzzles/rating.ts';
import {
  dailyPuzzleIn,
  mistakesDue,
  puzzleNear,
} from '../../../electron/learn/puzzles/schedule.ts';

const DAY = '2027-03-01';
const attempt = (puzzle, solved, more = {}) => ({
  puzzle,
  solved,
  day: DAY,
  difficulty: 1500,
  ...more,
});
const range = (length) => Array.from({ length }, (_, place) => place);

describe('the rating', () => {
  test('moves as Glicko-2 says', () => {
    // From 1500 ± 350 against 1500 ± 150: g = 0.903, v = 4.906, and the new φ is 1.491.
    const { rating, rd } = ratingFrom([attempt('a', true)], DAY);
    expect([rating, rd].map(Math.round)).toEqual([1674, 259]);
    expect(Math.round(ratingFrom([attempt('a', false)], DAY).rating)).toBe(1326);
  });

  test('counts the first attempt at a puzzle, and none that is unrated', () => {
    const first = attempt('a', false);
    const others = [attempt('a', true), attempt('game@3', true, { difficulty: null })];
    expect(ratingFrom([first, ...others], DAY)).toEqual(ratingFrom([first], DAY));
  });

  test('finds the player’s level, and grows less sure in a long rest', () => {
    const attempts = range(60).map((n) => attempt(`${n}`, n % 2 === 0, { difficulty: 1900 }));
    const [now, later] = [DAY, '2028-03-01'].map((day) => ratingFrom(attempts, day));
    expect(Math.abs(now.rating - 1900)).toBeLessThan(40);
    expect([isProvisional(now), isProvisional(later)]).toEqual([false, true]);
    expect(later.rating).toBe(now.rating);
  });
});

describe('the next puzzle', () => {
  const set = range(100).map((n) => ({
    id: `${n}`,
    difficulty: 1000 + 10 * n,
    idea: n % 3 ? 'extension' : 'attack',
  }));

  test.each([1100, 1500, 1900])('is near a rating of %i', (rating) => {
    expect(Math.abs(puzzleNear(rating, set, []).difficulty - rating)).toBeLessThanOrEqual(30);
  });

  test.each(['49', '50', '51'])('has another idea than puzzle %s before it', (last) => {
    expect(puzzleNear(1500, set, [attempt(last, true)]).idea).not.toBe(set[last].idea);
  });

  test('is new until all have been tried, and then the one tried longest ago', () => {
    const attempts = [];
    while (attempts.length < 102) attempts.push(attempt(puzzleNear(1500, set, attempts).id, true));
    const ids = attempts.map(({ puzzle }) => puzzle);
    expect(new Set(ids.slice(0, 100)).size).toBe(100);
    expect(ids.slice(100)).toEqual(ids.slice(0, 2));
  });

  test('of the day does not come again until all have come', () => {
    const days = range(100).map((n) => new Date(Date.UTC(2027, 0, n)).toISOString().slice(0, 10));
    expect(new Set(days.map((day) => dailyPuzzleIn(set, day))).size).toBe(100);
  });
});

describe('an own mistake', () => {
  const on = (day, solved) => attempt('old', solved, { day: `2027-03-0${day}` });

  test.each([
    ['is due at first', [], ['new', 'old']],
    ['rests for the day after a miss', [on(5, false)], ['new']],
    ['rests for the day once solved', [on(5, true)], ['new']],
    ['comes back before new ones', [on(4, true)], ['old', 'new']],
    ['is not learnt by two solutions on one day', [on(4, true), on(4, true)], ['old', 'new']],
    ['is learnt on two days', [on(1, true), on(2, false), on(4, true)], ['new']],
  ])('%s', (_title, attempts, ids) => {
    const due = mistakesDue([{ id: 'new' }, { id: 'old' }], attempts, '2027-03-05');
    expect(due.map(({ id }) => id)).toEqual(ids);
  });

  const adviceOf = (...costs) => ({
    blunder: 0.1,
    choices: costs.map((cost, place) => ({ move: `${place}`, cost, error: place && 0.005 })),
  });

  test('of several moves is posed only if a clearly best move was missed at the first', () => {
    const [clear, close] = [adviceOf(0, 0.05, 0.2), adviceOf(0, 0.02, 0.2)];
    expect([clear, close].map(hasClearBest)).toEqual([true, false]);
    expect(isPosable({ moves: ['2'], advice: close })).toBe(true);
    expect(isPosable({ moves: ['2', 'begin'], advice: clear })).toBe(true);
    expect(isPosable({ moves: ['2', 'begin'], advice: close })).toBe(false);
    expect(isPosable({ moves: ['0', 'begin'], advice: clear })).toBe(false);
  });
});
