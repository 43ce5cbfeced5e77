import { describe, expect, test } from 'vitest';
import { after, FAST_600, game, positionAt } from './positions.ts';
import { scoresOf } from '../scores.ts';

const FAST_900 = `${FAST_600} 100 100 100`;

const lineOf = (state, name) =>
  game.view(state).sheet.lines.find(({ line }) => line === name)?.points;

/** Seat 0 plays 100 and finishes at 700, for 1100 before any shut-out. */
const finished = (options, rivals, totals) =>
  after(
    positionAt(
      { rules: 'standard', ...options },
      { hands: ['100'], cars: [FAST_600, ...rivals], totals },
    ),
    'play 100',
    'finish',
  );

describe('two teams', () => {
  const won = (rules, theirs) =>
    after(
      positionAt(
        { rules, players: 4 },
        { hands: ['', '', '100'], cars: [FAST_900, theirs], turn: 2 },
      ),
      'play 100',
    );

  test.each(['jamb', 'standard'])('complete 1000 with no extension bonus, in %s', (rules) => {
    const state = won(rules, 'roll 75');
    expect(scoresOf['mille-bornes'](state)).toEqual([1400, 75, 1400, 75]);
    expect(lineOf(state, 'extension')).toBeUndefined();
  });

  test('score a shut-out in JaMB, since their trip is of 1000 miles', () => {
    expect(lineOf(won('jamb', 'roll'), 'shut-out')).toEqual([500, 0]);
  });

  test('give partners the same result, and nothing to the high score', () => {
    const state = won('jamb', 'roll 75');
    const tallies = { handsPlayed: 1, handsWon: 1, bestHand: 1400, coups: 0, miles: 1000 };
    expect(game.result(state, 0)).toEqual({ won: false, score: 1400, tallies });
    expect(game.result(state, 2)).toEqual(game.result(state, 0));
    expect(game.result(state, 3).tallies).toMatchObject({ handsWon: 0, miles: 75 });
    expect(game.points(state, 0)).toBe(0);
  });

  test('score the safeties and coups of both partners', () => {
    const parts = {
      hands: ['stop', '50', '', 'right-of-way'],
      cars: ['', 'roll driving-ace extra-tank puncture-proof'],
    };
    const state = after(positionAt({ rules: 'standard', players: 4 }, parts), 'play stop', 'coup');
    const lines = ['coups', 'safeties', 'all-safeties'].map((line) => lineOf(state, line)[1]);
    expect(lines).toEqual([300, 400, 300]);
  });
});

describe.each([3, 6])('three cars, with %d players', (players) => {
  test.each([
    ['standard', ['roll 25', 'roll 25'], 0],
    ['standard', ['roll 25', ''], 500],
    ['standard', ['', ''], 1000],
    ['jamb', ['', ''], 0],
  ])('in %s a trip of 700 against %j has a shut-out of %d', (rules, rivals, points) => {
    expect(lineOf(finished({ rules, players }, rivals), 'shut-out')).toEqual([points, 0, 0]);
  });

  const extended = (rules, extendedBy, card) =>
    after(
      positionAt({ rules, players }, { hands: [card], cars: [FAST_900], extendedBy, pile: '' }),
      `play ${card}`,
    );

  test.each([
    ['standard', 'completes', 0, '100', [200, 0, 0]],
    ['standard', 'is beaten', 1, '100', [200, 0, 200]],
    ['standard', 'runs out of cards', 0, '25', [0, 200, 200]],
    ['jamb', 'is beaten', 1, '100', [200, 0, 0]],
    ['jamb', 'runs out of cards', 0, '25', [0, 0, 0]],
  ])('in %s the extension bonus when the caller %s', (rules, _, caller, card, points) => {
    expect(lineOf(extended(rules, caller, card), 'extension')).toEqual(points);
  });

  test('in JaMB a trip of 1000 shuts out each rival, and is delayed by an empty pile', () => {
    const state = extended('jamb', 0, '100');
    expect(lineOf(state, 'shut-out')).toEqual([1000, 0, 0]);
    expect(lineOf(state, 'delayed-action')).toEqual([300, 0, 0]);
  });

  test.each([
    [[3900, 100, 100], { name: 'over', winners: [0] }],
    [[3900, 100, 4975], { name: 'between-hands' }],
    [[0, 4975, 4975], { name: 'between-hands' }],
    [[3900, 4975, 4990], { name: 'over', winners: [2] }],
  ])('a match from %j comes to %j', (totals, phase) => {
    expect(game.view(finished({ players }, ['roll 25', 'roll 25'], totals)).phase).toEqual(phase);
  });
});

describe('a single race', () => {
  const stalled = (players, cars) =>
    after(
      positionAt(
        { rules: 'standard', players, length: 'race' },
        { hands: ['repair'], cars, pile: '' },
      ),
      'discard repair',
    );
  const winners = (state) =>
    scoresOf['mille-bornes'](state).map((_, seat) => game.result(state, seat).won);

  test('ends with its hand, and counts for the high score if two play', () => {
    const state = finished({ length: 'race' }, ['roll 25']);
    expect([game.toAct(state), game.legalMoves(state), winners(state)]).toEqual([
      null,
      [],
      [true, false],
    ]);
    expect(game.points(state, 0)).toBe(1100);
  });

  test('is won on points, even against the car that completes', () => {
    const theirs = 'roll 100 100 100 100 75 driving-ace extra-tank puncture-proof right-of-way';
    const state = finished({ length: 'race' }, [theirs]);
    expect([scoresOf['mille-bornes'](state), winners(state)]).toEqual([
      [1100, 1175],
      [false, true],
    ]);
  });

  test('is shared by those who tie', () => {
    expect(winners(stalled(3, ['roll 50', 'roll 25', 'roll 50']))).toEqual([true, false, true]);
    expect(winners(stalled(4, ['roll 50', 'roll 50']))).toEqual([true, true, true, true]);
  });

  test('has no winner while it is played', () => {
    expect(winners(game.start({ rules: 'jamb', length: 'race' }, 1))).toEqual([false, false]);
  });
});
