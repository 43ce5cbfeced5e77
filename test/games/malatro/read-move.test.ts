import { describe, expect, test } from 'vitest';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { after, facesOf, holding, selling } from './tables.ts';

const WARES = [
  { kind: 'joker', id: 'night-owl' },
  { kind: 'level', id: 'straight' },
  { kind: 'level', id: 'straight-flush' },
  { kind: 'change', id: 'gold-leaf', cards: facesOf('AS KH 4D') },
];

const STATES = {
  round: holding('AS KH 2D 7C 7C 10S'),
  jokers: after(malatro.start({ mode: 'classic' }, 1), 'add devious'),
  shop: selling(WARES, ['greedy', 'candle', 'old-oak']),
};

const read = (phase, text, selection = []) =>
  malatro.readMove(malatro.view(STATES[phase]), text, selection);

test.each([
  ['kh as', [0, 1]],
  ['ten of spades, 2♦', [2, 5]],
  ['d2', [2]],
  ['7c 7c', [3, 4]],
  ['AS、KH', [0, 1]],
  ['AS，KH。', [0, 1]],
])('"%s" selects %j', (text, selection) => {
  expect(read('round', text)).toEqual({ kind: 'selection', selection });
});

test.each([
  ['round', '', 'play 1 3'],
  ['round', 'P', 'play 1 3'],
  ['round', 'discard', 'discard 1 3'],
  ['round', 'play KH AS', 'play 0 1'],
  ['round', 'd 2d', 'discard 2'],
  ['round', ' p 0,  2 5 ', 'play 0 2 5'],
  ['round', 'Play 0, 2.', 'play 0 2'],
  ['round', 'ｐｌａｙ　０　２', 'play 0 2'],
  ['round', 'discard 2', 'discard 2'],
  ['round', 'd 0', 'discard 0'],
  ['round', 'd 2 3', 'discard 2 3'],
  ['round', 'play -1', 'play -1'],
  ['jokers', '', 'begin'],
  ['jokers', 'Even Steven', 'add even-steven'],
  ['jokers', 'add scary-face', 'add scary-face'],
  ['jokers', 'take greedy joker', 'add greedy'],
  ['jokers', 'remove devious', 'remove 0'],
  ['jokers', 'remove 0', 'remove 0'],
  ['shop', '', 'begin'],
  ['shop', 'next round', 'begin'],
  ['shop', 'Re-roll', 'reroll'],
  ['shop', 'buy night', 'buy 0'],
  ['shop', 'buy straight', 'buy 1'],
  ['shop', 'buy straight flush', 'buy 2'],
  ['shop', 'buy gold leaf 4d as', 'buy 3 0 2'],
  ['shop', 'buy 3 1', 'buy 3 1'],
  ['shop', 'sell the old oak', 'sell 2'],
  ['shop', 'move candle left', 'move 1 0'],
  ['shop', 'move greedy last', 'move 0 2'],
])('in the %s, "%s" is "%s"', (phase, text, move) => {
  expect(read(phase, text, [3, 1])).toEqual({ kind: 'move', move });
});

test.each([
  ['round', '', 'invalid-play-size'],
  ['round', 'play as qd', 'not-in-hand'],
  ['round', 'play 2 0', 'invalid-card-index'],
  ['round', 'Play 2, 0.', 'invalid-card-index'],
  ['round', 'play 0.2', 'invalid-card-index'],
  ['round', 'as kh 2d 7c 7c 10s', 'invalid-play-size'],
  ['round', 'd 10', 'not-in-hand'],
  ['round', 'as anchored', 'not-in-hand'],
  ['round', 'anchored', 'unknown-move'],
  ['round', 'play nicely', 'unknown-move'],
  ['round', '...', 'unknown-move'],
  ['round', 'buy torch', 'wrong-phase'],
  ['jokers', 'add maestro', 'unknown-joker'],
  ['jokers', 'remove greedy', 'invalid-joker-index'],
  ['shop', 'as kh', 'wrong-phase'],
  ['shop', 'buy maestro', 'invalid-offer'],
  ['shop', 'buy gold leaf 9c', 'invalid-pick'],
  ['shop', 'sell', 'invalid-joker-index'],
])('in the %s, "%s" ends in %s', (phase, text, code) => {
  const reading = read(phase, text);
  const { refusal } = reading.kind === 'move' ? malatro.play(STATES[phase], reading.move) : reading;
  expect(refusal.code).toBe(code);
});

test('"buy straight" does not buy a straight flush', () => {
  const view = malatro.view(selling([{ kind: 'level', id: 'straight-flush' }]));
  expect(malatro.readMove(view, 'buy straight', []).refusal).toEqual({ code: 'invalid-offer' });
  expect(malatro.readMove(view, 'buy straight f', []).move).toBe('buy 0');
});

test.each(['d 2', 'D 2.', 'd, 2', 'ｄ　２'])('%j has two readings, and names both', (text) => {
  expect(read('round', text).refusal).toEqual({ code: 'two-readings', card: '2D', place: 2 });
});

describe('like cards', () => {
  const faces = [
    ['AS', 'anchored'],
    ['AS', null],
    ['KH', 'fiery'],
    ['KH', 'wild'],
    ['2D', 'heavy'],
  ];
  const hand = faces.map(([card, enhancement], id) => ({ id, face: { card, enhancement } }));
  const view = { ...malatro.view(STATES.round), hand };

  test.each([
    ['AS anchored', [0]],
    ['anchored AS', [0]],
    ['A♠ (anchored)', [0]],
    ['AS', [1]],
    ['AS plain', [1]],
    ['AS AS anchored', [0, 1]],
    ['KH KH', [2, 3]],
    ['KH wild 2D', [3, 4]],
    ['wild KH, anchored AS 2D', [0, 3, 4]],
  ])('%j selects %j', (text, selection) => {
    expect(malatro.readMove(view, text, [])).toEqual({ kind: 'selection', selection });
  });

  test('a name that fits two enhanced cards plays neither', () => {
    const refusal = { code: 'like-cards', card: 'KH', enhancements: ['fiery', 'wild'] };
    expect(malatro.readMove(view, 'play KH', [])).toEqual({ kind: 'refusal', refusal });
  });
});
