import { describe, expect, test } from 'vitest';
import { chanceOfWinning } from '../../../electron/games/mille-bornes/bots/outlook.ts';
import { tableOf } from '../../../shared/games/mille-bornes/table.ts';
import { choiceOf, gradeOf } from '../../../shared/grades.ts';
import { after, FAST_600, game, position, positionAt } from './positions.ts';

const adviceAt = (state, seed = 1, played, effort) =>
  game.advise(game.view(state, 0), seed, played, effort);
const withTotals = (state, points) => ({ ...state, finished: [{ points }] });

describe('advice', () => {
  const opening = after(game.start({ rules: 'jamb', first: 0 }, 4), 'draw');

  test('weighs every legal move by its lead in the hand, best first', () => {
    const { measure, choices } = adviceAt(opening);
    expect(measure).toBe('score');
    expect(choices.map(({ move }) => move).sort()).toEqual(game.legalMoves(opening).toSorted());
    expect(choices).toEqual(choices.toSorted((a, b) => a.cost - b.cost));
    for (const { score, cost } of choices) expect(score + cost).toBeCloseTo(choices[0].score);
  });

  test('has errors that cover the difference between two runs, and shrink with effort', () => {
    const [first, second] = [
      adviceAt(opening, 1, undefined, 0.25),
      adviceAt(opening, 2, undefined, 2),
    ];
    const scoreOf = (move) => choiceOf(second, move).score;
    for (const { move, cost, error } of first.choices.slice(1)) {
      const costAgain = scoreOf(first.choices[0].move) - scoreOf(move);
      expect(Math.abs(costAgain - cost)).toBeLessThan(4 * Math.SQRT2 * error);
    }
    const widest = ({ choices }) => Math.max(...choices.map(({ error }) => error));
    expect(widest(second)).toBeLessThan(widest(first));
  });

  test.each([
    [[2500, 2500], 'score'],
    [[4000, 4000], 'chance'],
    [[0, 4900], 'score'],
  ])('from totals of %j goes by %s', (totals, measure) => {
    expect(adviceAt(withTotals(opening, totals), 1, undefined, 0.05).measure).toBe(measure);
  });

  test('faults a blunder in a match that is as good as lost, and says what was better', () => {
    const parts = {
      hand: '100 100 100 roll repair',
      theirHand: '75',
      pile: '25 25 50 50 75 75',
      totals: [0, 4900],
    };
    const advice = adviceAt(position('jamb', parts), 1, 'discard roll');
    expect(gradeOf(choiceOf(advice, 'discard roll'), advice)).toBe('blunder');
    expect(advice.reason).toEqual({
      code: 'gets-rolling',
      milesInHand: 300,
      move: 'play roll',
      over: 'discard roll',
    });
  });

  test('is exact when the outcome is certain', () => {
    const parts = {
      hand: '100',
      car: FAST_600,
      theirCar: 'roll 25',
      pile: '',
      totals: [3600, 4900],
    };
    expect(adviceAt(after(position('standard', parts), 'play 100'))).toMatchObject({
      measure: 'chance',
      choices: [
        { move: 'finish', chance: 1, score: 1375, cost: 0, error: 0 },
        { move: 'extend', chance: 0, score: 475, cost: 1, error: 0 },
      ],
      reason: { code: 'finish', points: 1400, atRisk: 700, wins: true, over: 'extend' },
    });
  });

  test('takes a coup out of turn', () => {
    const parts = { hands: ['right-of-way 50', 'stop', '50'], cars: ['roll'], turn: 1 };
    const { choices, reason } = adviceAt(
      after(positionAt({ rules: 'jamb', players: 3 }, parts), 'play stop on 0'),
    );
    expect(choices.map(({ move }) => move)).toEqual(['coup', 'pass']);
    expect(reason).toEqual({ code: 'coup', safety: 'right-of-way', move: 'coup', over: 'pass' });
  });

  test('does not fault an opening Roll with three cars for the computers’ habit', () => {
    const openings = Array.from({ length: 30 }, (_, deal) =>
      after(game.start({ rules: 'standard', players: 3, first: 0 }, deal), 'draw'),
    ).filter((state) => game.legalMoves(state).includes('play roll'));
    const grades = openings.map((state) => {
      const advice = adviceAt(state, 1, 'play roll');
      return gradeOf(choiceOf(advice, 'play roll'), advice);
    });
    expect(grades.length).toBeGreaterThan(15);
    expect(grades.filter((grade) => grade !== 'best' && grade !== 'good').length).toBeLessThan(4);
  });

  test('between hands gives the chance that the totals give', () => {
    const state = after(position('jamb', { hand: '100', car: FAST_600 }), 'play 100', 'finish');
    const chance = chanceOfWinning(tableOf({ rules: 'jamb' }), [1100, 0], 0);
    expect(adviceAt(state).choices).toMatchObject([{ move: 'next', chance }]);
  });
});

describe.each(['jamb', 'standard'])('the chance of winning in %s', (rules) => {
  const chance = (totals, car = 0, length = 'match') =>
    chanceOfWinning(tableOf({ rules, players: totals.length, length }), totals, car);

  test('makes a lead worth more late in the match', () => {
    expect([chance([2000, 2000]), chance([5000, 5000]), chance([5000, 5025])]).toEqual([
      0.5, 0.5, 0,
    ]);
    expect(chance([1000, 500])).toBeGreaterThan(0.5);
    expect(chance([4500, 4000])).toBeGreaterThan(chance([1000, 500]));
  });

  test('adds up to 1 over three cars', () => {
    const chances = [0, 1, 2].map((car) => chance([500, 2000, 3500], car));
    expect(chances).toEqual(chances.toSorted((a, b) => a - b));
    expect(chances[0] + chances[1] + chances[2]).toBeCloseTo(1);
  });

  test('counts a shared race as won', () => {
    expect([0, 1, 2].map((car) => chance([500, 25, 500], car, 'race'))).toEqual([1, 0, 1]);
  });
});
