import { describe, expect, test } from 'vitest';
import { matchChance } from '../../../electron/games/mille-bornes/bots/outlook.ts';
import { raceFrom } from '../../../electron/games/mille-bornes/bots/compact/set-up.ts';
import { reasonFor } from '../../../electron/games/mille-bornes/bots/reason.ts';
import { after, FAST_600, game, position } from './positions.ts';

const adviceAt = (state, seed = 1) => game.advise(game.view(state, 0), seed);

describe('advice', () => {
  const opening = after(game.start({ rules: 'jamb', first: 0 }, 4), 'draw');

  test('weighs every legal move, best first', () => {
    const { choices } = adviceAt(opening);
    expect(choices.map(({ move }) => move).sort()).toEqual(game.legalMoves(opening).toSorted());
    expect(choices).toEqual(choices.toSorted((a, b) => a.cost - b.cost));
    for (const { chance, cost } of choices) expect(chance + cost).toBeCloseTo(choices[0].chance);
  });

  test('has errors that cover the difference between two runs', () => {
    const [first, second] = [1, 2].map((seed) => adviceAt(opening, seed).choices);
    const chanceOf = (move) => second.find((choice) => choice.move === move).chance;
    for (const { move, cost, error } of first.slice(1)) {
      const costAgain = chanceOf(first[0].move) - chanceOf(move);
      expect(Math.abs(costAgain - cost)).toBeLessThan(4 * Math.SQRT2 * error);
      expect(error).toBeLessThan(0.01);
    }
  });

  test('is exact when the outcome is certain', () => {
    const parts = {
      hand: '100',
      car: FAST_600,
      theirCar: 'roll 25',
      pile: '',
      totals: [3600, 4900],
    };
    expect(adviceAt(after(position('standard', parts), 'play 100'))).toEqual({
      measure: 'chance',
      choices: [
        { move: 'finish', chance: 1, score: 1400, cost: 0, error: 0 },
        { move: 'extend', chance: 0, score: 700, cost: 1, error: 0 },
      ],
      reason: { code: 'finish', points: 1400, winsMatch: true },
    });
  });

  test('between hands gives the chance that the totals give', () => {
    const state = after(position('jamb', { hand: '100', car: FAST_600 }), 'play 100', 'finish');
    expect(adviceAt(state).choices).toMatchObject([
      { move: 'next', chance: matchChance('jamb', 1100, 0) },
    ]);
  });
});

test.each(['jamb', 'standard'])('a lead is worth more late in a %s match', (rules) => {
  expect(matchChance(rules, 2000, 2000)).toBe(0.5);
  expect(matchChance(rules, 5000, 5000)).toBe(0.5);
  expect(matchChance(rules, 1000, 500)).toBeGreaterThan(0.5);
  expect(matchChance(rules, 4500, 4000)).toBeGreaterThan(matchChance(rules, 1000, 500));
  expect(matchChance(rules, 5000, 5025)).toBe(0);
});

describe('reasons', () => {
  function reasonAt(move, state) {
    const seen = game.view(state, 0);
    expect(seen.moves).toContain(move);
    return reasonFor(move, seen, raceFrom(seen));
  }

  test.each([
    ['play 100', { hand: '100', car: FAST_600 }, { code: 'reaches-target', target: 700 }],
    [
      'play 75',
      { hand: '75 200', car: 'roll' },
      { code: 'gains-miles', milesLeft: 625, keepsSafeTrip: true },
    ],
    [
      'play 75',
      { hand: '75 200', car: 'roll 200' },
      { code: 'gains-miles', milesLeft: 425, keepsSafeTrip: false },
    ],
    ['play roll', { hand: '75 200 200 200 roll' }, { code: 'gets-rolling', milesInHand: 475 }],
    [
      'play roll',
      { hand: '50 100 roll', car: 'speed-limit' },
      { code: 'gets-rolling', milesInHand: 50 },
    ],
    [
      'play repair',
      { hand: 'repair', car: 'right-of-way accident' },
      { code: 'gets-rolling', milesInHand: 0 },
    ],
    [
      'play repair',
      { hand: 'repair roll', car: 'roll accident' },
      { code: 'clears-hazard', hazard: 'accident', holdsRoll: true },
    ],
    [
      'play right-of-way',
      { hand: 'right-of-way', car: 'roll speed-limit' },
      { code: 'lifts-limit' },
    ],
    [
      'play extra-tank',
      { hand: 'extra-tank', pile: 'out-of-gas' },
      { code: 'protects', hazardsUnseen: 1 },
    ],
    [
      'play stop',
      { hand: 'stop roll', theirCar: 'roll 50', theirHand: 'roll', pile: 'roll' },
      { code: 'hinders', remedy: 'roll', remediesUnseen: 2, milesLeft: 650 },
    ],
    ['discard repair', { hand: 'repair' }, { code: 'useless-card', why: 'hazards-gone' }],
    ['discard repair', { hand: 'repair', car: 'roll accident' }, { code: 'least-missed' }],
    [
      'discard repair',
      { hand: 'repair repair', pile: 'accident' },
      { code: 'spare-card', copies: 2 },
    ],
    [
      'discard stop',
      { hand: 'stop', theirCar: 'right-of-way' },
      { code: 'useless-card', why: 'opponent-safe' },
    ],
    ['discard 200', { hand: '200', car: FAST_600 }, { code: 'useless-card', why: 'third-200' }],
    ['discard 75', { hand: '75', car: `${FAST_600} 50` }, { code: 'least-missed' }],
    [
      'discard 75',
      { hand: '75', car: `${FAST_600} 100 100 100 50`, extendedBy: 0 },
      { code: 'useless-card', why: 'past-target' },
    ],
    [
      'discard 25',
      { hand: '25 driving-ace extra-tank', pile: 'out-of-gas' },
      { code: 'least-missed', keepsForCoup: 'extra-tank' },
    ],
  ])('%s from %j', (move, parts, reason) => {
    expect(reasonAt(move, position('jamb', parts))).toEqual({
      card: move.split(' ')[1],
      ...reason,
    });
  });

  test('for an extension count only the miles that fit', () => {
    const state = after(
      position('jamb', { hand: '75 75 100 100 100 200', car: FAST_600 }),
      'play 100',
    );
    expect(reasonAt('extend', state)).toEqual({ code: 'extend', milesInHand: 275 });
  });
});
