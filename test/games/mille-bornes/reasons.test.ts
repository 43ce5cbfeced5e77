import { describe, expect, test } from 'vitest';
import { edgeOnTable, reasonFor } from '../../../electron/games/mille-bornes/bots/reasons/index.ts';
import { after, FAST_600, game, position, positionAt } from './positions.ts';

function edgeAt(state, best, other) {
  const seen = game.view(state, 0);
  expect(seen.moves).toEqual(expect.arrayContaining([best, other]));
  return edgeOnTable(seen, best, other);
}

const rolling = (hand, parts) => ({ hand, car: 'roll', theirCar: 'roll 50', ...parts });

test.each([
  [
    'play 100',
    'play 25',
    { hand: '25 100', car: FAST_600 },
    { code: 'reaches-target', target: 700 },
  ],
  [
    'discard repair',
    'play 100',
    { hand: '100 repair', car: FAST_600 },
    { code: 'waits-for-delay', drawCount: 4 },
  ],
  ['play 75', 'play 200', rolling('75 200'), { code: 'keeps-safe-trip' }],
  ['play 200', 'play 75', rolling('75 200'), { code: 'more-miles', miles: 125 }],
  [
    'play 50',
    'play 75',
    { hand: '50 50 75', car: FAST_600 },
    { code: 'keeps-exact-finish', milesLeft: 50 },
  ],
  [
    'play roll',
    'discard 75',
    { hand: '75 200 200 200 roll' },
    { code: 'gets-rolling', milesInHand: 475 },
  ],
  [
    'play roll',
    'discard 50',
    { hand: '50 100 roll', car: 'speed-limit' },
    { code: 'gets-rolling', milesInHand: 50 },
  ],
  [
    'play repair',
    'discard 50',
    { hand: '50 repair', car: 'roll accident' },
    { code: 'clears-hazard', hazard: 'accident' },
  ],
  [
    'play end-of-limit',
    'play 50',
    { hand: '50 end-of-limit', car: 'roll speed-limit' },
    { code: 'lifts-limit' },
  ],
  [
    'play 50',
    'play extra-tank',
    rolling('50 extra-tank', { pile: 'out-of-gas' }),
    { code: 'keeps-for-coup', safety: 'extra-tank', hazardsUnseen: 1 },
  ],
  [
    'play extra-tank',
    'play 50',
    rolling('50 extra-tank', { pile: 'out-of-gas' }),
    { code: 'extra-turn', safety: 'extra-tank' },
  ],
  [
    'play extra-tank',
    'play 50',
    rolling('50 extra-tank'),
    { code: 'no-coup-left', safety: 'extra-tank' },
  ],
  ['play stop', 'play 50', rolling('50 stop'), { code: 'stops-rival', car: 1, milesLeft: 650 }],
  [
    'play speed-limit',
    'play 50',
    rolling('50 speed-limit'),
    { code: 'slows-rival', car: 1, milesLeft: 650 },
  ],
  [
    'play stop',
    'play accident',
    rolling('accident stop', { pile: 'driving-ace' }),
    { code: 'no-coup-risk', safety: 'driving-ace' },
  ],
  [
    'play accident',
    'play stop',
    rolling('accident stop', { pile: 'repair roll roll' }),
    { code: 'scarcer-remedy', remedy: 'repair', unseen: 1, otherUnseen: 2 },
  ],
  [
    'discard stop',
    'discard 50',
    { hand: '50 stop', theirCar: 'right-of-way' },
    { code: 'useless-card', card: 'stop', why: 'opponent-safe' },
  ],
  [
    'discard 200',
    'discard 50',
    { hand: '50 200', car: FAST_600 },
    { code: 'useless-card', card: '200', why: 'third-200' },
  ],
  ['discard 50', 'discard 25', { hand: '25 50 50' }, { code: 'spare-card', card: '50', copies: 2 }],
  [
    'discard 50',
    'discard roll',
    { hand: '50 roll', car: 'roll accident' },
    { code: 'keeps-needed-remedy', card: 'roll' },
  ],
  [
    'discard 50',
    'discard repair',
    { hand: '50 repair', pile: 'accident' },
    { code: 'keeps-remedy', card: 'repair', hazard: 'accident', hazardsUnseen: 1 },
  ],
  ['discard 50', 'discard stop', { hand: '50 stop' }, { code: 'keeps-hazard', card: 'stop' }],
  ['discard 25', 'discard 100', { hand: '25 100' }, { code: 'keeps-miles', miles: 75 }],
  // Nothing that is true of both moves, or of neither, is a reason.
  ['discard repair', 'discard gasoline', { hand: 'repair gasoline' }, null],
  ['play 50', 'play 75', rolling('50 75'), null],
  ['discard 75', 'discard 25', { hand: '25 75', car: `${FAST_600} 50` }, null],
  ['play extra-tank', 'discard extra-tank', { hand: 'extra-tank', pile: '' }, null],
])('%s over %s, from %j', (best, other, parts, edge) => {
  expect(edgeAt(position('jamb', parts), best, other)).toEqual(edge);
});

test('a rival is singled out for its miles, or else for its points', () => {
  const parts = { hands: ['stop'], cars: ['', 'roll 25', 'roll 100'], totals: [0, 900, 500] };
  const state = positionAt({ rules: 'jamb', players: 3 }, parts);
  expect(edgeAt(state, 'play stop on 2', 'play stop on 1')).toEqual({
    code: 'hits-leader',
    car: 2,
    lead: 75,
  });
  expect(edgeAt(state, 'play stop on 1', 'play stop on 2')).toEqual({
    code: 'hits-match-leader',
    car: 1,
    lead: 400,
  });
});

test('an extension counts only the miles that fit, unless finishing would lose', () => {
  const on700 = (totals) =>
    after(
      position('jamb', {
        hand: '75 75 100 100 100 200',
        car: FAST_600,
        theirCar: 'roll 25',
        totals,
      }),
      'play 100',
    );
  expect(edgeAt(on700([0, 0]), 'extend', 'finish')).toEqual({
    code: 'extend',
    gain: 500,
    milesInHand: 275,
  });
  expect(edgeAt(on700([0, 4975]), 'extend', 'finish')).toEqual({ code: 'finishing-loses' });
});

describe('a remedy is useless', () => {
  const edgeWith = (parts) =>
    edgeAt(position('jamb', { hand: '50 repair', ...parts }), 'discard repair', 'discard 50');

  test('when nobody can play its hazard on this car, whatever the rival is under', () => {
    expect(edgeWith({ theirCar: 'roll accident' })).toEqual({
      code: 'useless-card',
      card: 'repair',
      why: 'hazards-gone',
    });
  });

  test.each([{ car: 'roll accident' }, { theirHand: 'accident' }])('but not with %j', (parts) => {
    expect(edgeWith(parts).code).not.toBe('useless-card');
  });
});

describe('a coup', () => {
  const hand = '50 extra-tank right-of-way';

  test('is spoken of for one safety at a time', () => {
    const state = position('jamb', rolling(hand, { pile: 'stop' }));
    expect(edgeAt(state, 'play extra-tank', 'play 50')).toEqual({
      code: 'no-coup-left',
      safety: 'extra-tank',
    });
    expect(edgeAt(state, 'play extra-tank', 'play right-of-way')).toEqual({
      code: 'keeps-for-coup',
      safety: 'right-of-way',
      hazardsUnseen: 1,
    });
  });

  test('is not promised against Stop when Right of Way is for limits only', () => {
    const state = positionAt(
      { rules: 'jamb', rightOfWay: 'limit-only' },
      { hands: [hand], cars: ['roll'], pile: 'stop' },
    );
    expect(edgeAt(state, 'play right-of-way', 'play 50').code).toBe('no-coup-left');
  });
});

test.each([
  ['score', { completed: 0.4 }, { code: 'completes-more', percent: 50, otherPercent: 40 }],
  ['score', { overtaken: 0.35 }, { code: 'rivals-complete-less', percent: 25, otherPercent: 35 }],
  ['chance', { coups: 0.1 }, { code: 'earns-bonus', line: 'coups', percent: 20, otherPercent: 10 }],
  ['score', { milesAhead: 60 }, { code: 'gains-miles', miles: 40 }],
  ['score', {}, { code: 'scores-more', points: 30 }],
  ['chance', { chance: 0.55 }, { code: 'wins-more', percent: 60, otherPercent: 55 }],
])('by %s, playouts that differ in %j give the reason %j', (measure, difference, edge) => {
  const seen = game.view(position('jamb', rolling('50 75')), 0);
  const best = {
    move: 'play 50',
    chance: 0.6,
    completed: 0.5,
    overtaken: 0.25,
    coups: 0.2,
    milesAhead: 100,
    lead: 50,
    cost: 0,
    error: 0,
  };
  const other = { ...best, move: 'play 75', lead: 20, cost: 30, error: 6, ...difference };
  expect(reasonFor(seen, { measure, blunder: 100 }, best, other)).toEqual({
    ...edge,
    move: 'play 50',
    over: 'play 75',
  });
});
