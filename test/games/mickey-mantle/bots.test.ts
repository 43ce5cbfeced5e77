import { describe, expect, test } from 'vitest';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { LEVELS } from '../../../shared/contract.ts';
import { position, viewToAct, wholeSuit } from './positions.ts';

const choose = (state, level, seed = 1) => game.chooseMove(viewToAct(state), level, seed);

test.each(LEVELS)('%s skips when it must', (level) => {
  expect(choose(position('7H', 'KS', '8H', '6H'), level)).toBe('skip');
});

test('Easy may play any legal card', () => {
  const state = position('7H', '7C 6H 8H KS', 'KC', 'KD');
  const moves = Array.from({ length: 30 }, (_, seed) => choose(state, 'easy', seed));
  expect(new Set(moves)).toEqual(new Set(['7C', '6H', '8H']));
});

test.each([
  ['opens the way to a far card', '7C 7H', '6C 8H KH', '8H'],
  ['holds back a seven that helps only the others', '7H', '7C 6H', '6H'],
  ['plays for time with an ace', '7H 6H 5H 4H 3H 2H', 'AH 8H', 'AH'],
  ['plays for time with a run', '7C 7H', '8C 9C 6H', '8C'],
  ['takes the shorter way to its ace', '7H 6H 5H 8H', 'AH 4H 9H', '4H'],
])('Normal %s', (_, down, hand, move) => {
  expect(choose(position(down, hand, 'KS', 'KD'), 'normal')).toBe(move);
});

describe('the search', () => {
  const clubsAndDiamonds = `${wholeSuit('C')} ${wholeSuit('D')}`;
  const downToFour = '7H 8H 9H 10H JH QH KH AH 6H 5H 4H 7S 8S 9S 10S JS QS KS 6S 5S 4S';
  const ending = (moves, ...hands) =>
    position(`${clubsAndDiamonds} ${downToFour} ${moves}`, ...hands);
  const chances = (state) =>
    game.advise(viewToAct(state), 1).choices.map(({ move, chance }) => [move, chance]);

  // Each opponent has one 2 left, and goes out as soon as its 3 is laid.
  test('finds no hope where two 3s must be laid', () => {
    expect(chances(ending('', '3H AS 3S', '2H', '2S'))).toEqual([
      ['AS', 0],
      ['3S', 0],
      ['3H', 0],
    ]);
  });

  test('wins for certain by keeping the card that both opponents wait for', () => {
    const down = `${clubsAndDiamonds} 7H 8H 9H 10H JH QH KH 6H 5H ${wholeSuit('S')}`;
    const state = position(down, 'AH 4H', '3H', '2H');
    expect(chances(state)).toEqual([
      ['AH', 1],
      ['4H', 0],
    ]);
    expect(choose(state, 'expert')).toBe('AH');
    expect(game.advise(viewToAct(state), 1).reason).toEqual({
      code: 'opens-nothing',
      move: 'AH',
      over: '4H',
      opens: ['3H'],
      inMatch: false,
    });
  });

  test('reads earlier choices, which Normal does not', () => {
    // Seat 2 kept pushing spades, with the 7, the 10 and the jack, so its last card is likely to be
    // the king. Counts and skips alone would make that one chance in four.
    const down = [
      '7H 7D 8H 9H 8D 6D 5D 4D 10H JH 7C 6C 6H QH 5H 8C 7S 3D KH 6S 9D 5C 10D 8S',
      '2D AD 9C AH 5S 4S 4C 3S 3C 9S 2S 2C AS 10S 10C skip AC JD QD JS 4H 3H 2H',
    ];
    const state = position(down.join(' '), 'JC QS', 'QC KC KD', 'KS');
    expect(choose(state, 'normal')).toBe('QS');
    expect(choose(state, 'expert')).toBe('JC');
    expect(Object.fromEntries(chances(state)).QS).toBeLessThan(0.2);
  });

  test('weighs nothing out of turn', () => {
    const state = game.start({ computers: 3, first: 1 }, 1);
    expect(() => game.advise(game.view(state, 0), 1)).toThrow('whose turn it is');
  });
});
