import { describe, expect, test } from 'vitest';
import { after, FAST_600, game, position } from './positions.ts';
import { scoresOf } from '../scores.ts';

const FAST_900 = `${FAST_600} 75 75 75 75`;
const FINISH = ['play 100', 'finish'];
const COMPLETING = { hand: '100', car: FAST_600, theirCar: 'roll 50' };

// Each gives the lines that score, as [seat 0, seat 1]: in both rule sets, and in one alone.
const EXAMPLES = [
  {
    name: 'miles and the trip',
    parts: COMPLETING,
    moves: FINISH,
    both: { miles: [700, 50], trip: [400, 0] },
  },
  {
    name: 'miles alone, when nobody completes',
    parts: { hand: '25', car: 'roll 100', pile: '' },
    moves: ['play 25'],
    both: { miles: [125, 0] },
  },
  {
    name: 'safeties',
    parts: {
      hand: 'extra-tank',
      car: 'driving-ace puncture-proof',
      theirCar: 'right-of-way',
      pile: '',
    },
    moves: ['play extra-tank'],
    standard: { safeties: [300, 100] },
  },
  {
    name: 'all four safeties',
    parts: { hand: 'extra-tank', car: 'driving-ace puncture-proof right-of-way', pile: '' },
    moves: ['play extra-tank'],
    standard: { safeties: [400, 0], 'all-safeties': [300, 0] },
  },
  {
    name: 'a coup',
    parts: { hand: 'stop', theirHand: 'right-of-way', theirCar: 'roll', pile: '' },
    moves: ['play stop', 'coup'],
    both: { coups: [0, 300] },
    standard: { safeties: [0, 100] },
  },
  {
    name: 'nothing for a safety left in hand',
    parts: { ...COMPLETING, theirHand: 'extra-tank' },
    moves: FINISH,
    both: { miles: [700, 50], trip: [400, 0] },
  },
  {
    name: 'delayed action, with the last card of the pile',
    parts: { ...COMPLETING, hand: '', pile: '100', stage: 'draw' },
    moves: ['draw', ...FINISH],
    both: { miles: [700, 50], trip: [400, 0], 'delayed-action': [300, 0] },
  },
  {
    name: 'a safe trip',
    parts: { ...COMPLETING, car: 'roll 100 100 100 100 100 100' },
    moves: FINISH,
    both: { miles: [700, 50], trip: [400, 0], 'safe-trip': [300, 0] },
  },
  {
    name: 'a shut-out at 700',
    parts: { ...COMPLETING, theirCar: 'roll' },
    moves: FINISH,
    both: { miles: [700, 0], trip: [400, 0] },
    standard: { 'shut-out': [500, 0] },
  },
  {
    name: 'a shut-out at 1000, by the caller',
    parts: { hand: '100', car: FAST_900, extendedBy: 0 },
    moves: ['play 100'],
    both: { miles: [1000, 0], trip: [400, 0], 'shut-out': [500, 0], extension: [200, 0] },
  },
  {
    name: "an extension completed by the caller's opponent",
    parts: { hand: '100', car: FAST_900, theirCar: `${FAST_600} 100`, extendedBy: 1 },
    moves: ['play 100'],
    both: { miles: [1000, 700], trip: [400, 0], extension: [200, 0] },
  },
  {
    name: 'an extension that nobody completes',
    parts: { ...COMPLETING, pile: '' },
    moves: ['play 100', 'extend'],
    both: { miles: [700, 50] },
    standard: { extension: [0, 200] },
  },
];

const scoringLines = ({ lines }) =>
  Object.fromEntries(
    lines.filter(({ points }) => points.some(Boolean)).map(({ line, points }) => [line, points]),
  );

describe.each(['jamb', 'standard'])('%s scores', (rules) => {
  test.each(EXAMPLES)('$name', (example) => {
    const state = after(position(rules, example.parts), ...example.moves);
    const expected = { ...example.both, ...example[rules] };
    const total = (seat) => Object.values(expected).reduce((sum, points) => sum + points[seat], 0);
    expect(game.legalMoves(state)).toEqual(['next']);
    expect(scoringLines(game.view(state, 0).sheet)).toEqual(expected);
    expect(scoresOf['mille-bornes'](state)).toEqual([total(0), total(1)]);
  });

  test('no trip or extension while the hand runs', () => {
    const state = after(position(rules, COMPLETING), 'play 100', 'extend');
    expect(scoringLines(game.view(state, 0).sheet)).toEqual({ miles: [700, 50] });
  });

  test('on a sheet with every line of the rule set', () => {
    const { lines } = game.view(game.start({ rules }, 1), 0).sheet;
    const safeties = rules === 'standard' ? ['safeties', 'all-safeties'] : [];
    const ofTheTrip = ['trip', 'delayed-action', 'safe-trip', 'shut-out', 'extension'];
    expect(lines.map(({ line }) => line)).toEqual(['miles', 'coups', ...safeties, ...ofTheTrip]);
  });
});
