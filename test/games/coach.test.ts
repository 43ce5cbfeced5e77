import { describe, expect, test } from 'vitest';
import { decisionsIn } from '../../electron/games/coach/decisions.ts';
import { judge } from '../../electron/games/coach/judge.ts';
import { accountOf, analysisOf, momentsIn } from '../../electron/games/coach/summary.ts';
import { games, grade } from '../../electron/games/index.ts';
import { gradeOf, isAsGoodAsBest } from '../../shared/grades.ts';

describe('grades', () => {
  test.each([
    [0, 0, 'best'],
    [4, 0, 'best'],
    [14, 1, 'good'],
    [15, 1, 'inaccuracy'],
    [49, 1, 'inaccuracy'],
    [50, 1, 'mistake'],
    [100, 1, 'blunder'],
    // The less sure the coach is, the less it says.
    [100, 25, 'mistake'],
    [100, 45, 'inaccuracy'],
    [100, 50, 'good'],
  ])('a cost of %d ± %d, where a blunder is 100, is %s', (cost, error, expected) => {
    expect(gradeOf({ cost, error }, { blunder: 100 })).toBe(expected);
  });

  test('a move is as good as the best within the sampling error, or by a trifle', () => {
    const isEqual = (cost, error) => isAsGoodAsBest({ cost, error }, { blunder: 100 });
    expect([isEqual(20, 10), isEqual(21, 10), isEqual(4, 0), isEqual(5, 0)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });
});

describe('a whole game', () => {
  const costing = (cost, loss = 0) => ({
    played: { cost, error: 0 },
    advice: { blunder: 1, choices: [] },
    loss,
  });

  const RATES = { expert: 0.02, normal: 0.1, easy: 0.3 };

  test.each([
    [0, 100],
    [0.02, 95],
    [0.06, 87.5],
    [0.1, 80],
    [0.3, 60],
    [0.6, 30],
  ])('that loses %d of a blunder a decision has an accuracy of %d', (cost, accuracy) => {
    expect(analysisOf([costing(0), costing(2 * cost)], RATES).accuracy).toBeCloseTo(accuracy);
  });

  test('earns nothing by moves that could change nothing, and has no accuracy without others', () => {
    const decided = { ...costing(0), grade: 'decided' };
    expect(analysisOf([decided, decided, costing(0.3)], RATES).accuracy).toBeCloseTo(60);
    expect(analysisOf([decided], RATES).accuracy).toBeNull();
  });

  test('is told by its three gravest faults, in their order', () => {
    const judgements = [0.2, 1, 0.3, 0.6, 0.5].map((cost, position) => ({
      ...costing(cost),
      grade: 'mistake',
      position,
    }));
    expect(momentsIn(judgements)).toEqual([1, 3, 4]);
  });

  test('splits into luck and errors, which add up to the result', () => {
    const judgements = [costing(1, 0.125), costing(1, 0.25)];
    expect(accountOf(judgements, false, 0.25)).toEqual({ start: 0.25, luck: 0.125, errors: 0.375 });
    expect(accountOf(judgements, true, 0.25)).toEqual({ start: 0.25, luck: 1.125, errors: 0.375 });
  });

  test('leaves out forced moves and those of other seats, and grades as `grade` does', () => {
    const rules = games['mickey-mantle'];
    const states = [rules.start({ computers: 2 }, 5)];
    const moves = [];
    while (rules.toAct(states.at(-1)) !== null) {
      moves.push(rules.legalMoves(states.at(-1))[0]);
      states.push(rules.play(states.at(-1), moves.at(-1)).state);
    }
    const own = [...moves.keys()].filter((position) => rules.toAct(states[position]) === 1);
    const free = own.filter((position) => rules.legalMoves(states[position]).length > 1);
    const decisions = decisionsIn(rules, states, moves, 1);

    expect(free.length).toBeLessThan(own.length);
    expect(decisions.map(({ position }) => position)).toEqual(free);
    const [{ view, moves: played }] = decisions;
    expect(grade('mickey-mantle', view, played[0], 3)).toBe(
      judge('mickey-mantle', decisions[0], 3).grade,
    );
  });
});
