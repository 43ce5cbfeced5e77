import { expect, test } from 'vitest';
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
  ['as as', [0]],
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
