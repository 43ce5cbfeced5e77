import { expect, test } from 'vitest';
import { nameOf } from '../../../renderer/games/mille-bornes/words/cards.ts';
import { CARDS, PILES } from '../../../shared/games/mille-bornes/cards.ts';
import { after, game, position, SAFE_600 } from './positions.ts';

const drawing = position('jamb', { hand: '25 stop roll', pile: '100 50', stage: 'draw' });
const playing = after(drawing, 'draw');
const hitWith = (pile) =>
  after(
    position('jamb', { hand: 'extra-tank', car: 'roll', theirHand: 'out-of-gas', turn: 1, pile }),
    'play out-of-gas',
  );
const on700 = after(position('jamb', { hand: '100', car: SAFE_600 }), 'play 100');

function read(text, state = playing, selection = []) {
  const reading = game.readMove(game.view(state, 0), text, selection);
  return reading.move ?? reading.refusal;
}

test.each([
  ['roll', 'play roll'],
  [' GO! ', 'play roll'],
  ['100', 'play 100'],
  ['１００', 'play 100'],
  ['play 75 miles', 'play 75'],
  ['play flat tire', 'play flat-tire'],
  ['flat', 'play flat-tire'],
  ['Play the spare tyre', 'play spare-tire'],
  ['gas', 'play gasoline'],
  ['outofgas', 'play out-of-gas'],
  ['driving ace', 'play driving-ace'],
  ['puncture', 'play puncture-proof'],
  ['d 25', 'discard 25'],
  ['d25', 'discard 25'],
  ['discard stop', 'discard stop'],
  ['throw away a roll', 'discard roll'],
  ['Coup fourré', 'coup'],
  ['coup-fourre', 'coup'],
  ['Draw', 'draw'],
  ['extend', 'extend'],
  ['finish', 'finish'],
  ['next hand', 'next'],
])('"%s" is %s', (text, move) => {
  expect(read(text)).toBe(move);
});

test.each(CARDS)('%s is known by its notation and by its printed name', (card) => {
  expect(read(`play ${card}`)).toBe(`play ${card}`);
  expect(read(`Discard ${nameOf(card)}`)).toBe(`discard ${card}`);
});

test.each([
  '30',
  'tire',
  'constructor',
  'roll roll',
  'roll on the floor',
  'discard roll on battle',
  'yes',
])('"%s" is unknown', (text) => {
  expect(read(text)).toEqual({ code: 'unknown-move' });
});

test('a verb alone takes the selected card, with the drawn card last', () => {
  expect(read('play', playing, [2])).toBe('play roll');
  expect(read('discard', playing, [3])).toBe('discard 100');
  expect(read('discard', playing, [])).toEqual({ code: 'choose-card' });
  expect(read('discard', playing, [9])).toEqual({ code: 'choose-card' });
  expect(read('play', playing, [0, 1])).toEqual({ code: 'several-cards' });
});

test('"d" draws when a draw is due, and otherwise discards', () => {
  expect(read('d', drawing, [0])).toBe('draw');
  expect(read('d', playing, [0])).toBe('discard 25');
});

test.each([
  ['100', 'distance'],
  ['roll', 'battle'],
  ['repair', 'battle'],
  ['end-of-limit', 'speed'],
  ['right-of-way', 'safeties'],
  ['stop', 'their-battle'],
  ['speed-limit', 'their-speed'],
])('%s can be dropped only on %s', (card, pile) => {
  for (const target of PILES) {
    const expected = target === pile ? `play ${card}` : { code: 'wrong-pile', card, pile };
    expect(read(`${card} on ${target}`)).toEqual(expected);
  }
});

test('playing the safety while its coup is on offer makes the coup', () => {
  for (const state of [hitWith('25'), hitWith('')]) {
    expect(read('extra tank', state)).toBe('coup');
    expect(read('play', state, [0])).toBe('coup');
    expect(read('extra-tank on safeties', state)).toBe('coup');
  }
});

test('yes and no answer the extension', () => {
  expect([read('yes', on700), read('no', on700)]).toEqual(['extend', 'finish']);
});

test('Enter deals the next hand, and otherwise says what to do', () => {
  expect(read('', after(on700, 'finish'))).toBe('next');
  const codes = [drawing, playing, hitWith('25'), on700].map((state) => read('', state).code);
  expect(codes).toEqual(['must-draw', 'choose-card', 'coup-on-offer', 'extend-or-finish']);
});
