import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { DECK } from '../../../shared/cards.ts';
import { cards } from './positions.ts';
import { scoresOf } from '../scores.ts';

test.each([
  [{ computers: 2, first: 0 }, [18, 17, 17]],
  [{ computers: 2, first: 2 }, [17, 17, 18]],
  [{ computers: 3, first: 3 }, [13, 13, 13, 13]],
  [{ computers: 4, first: 1 }, [13, 13, 13, 13]],
])('%j deals %j, and the first seat moves first', (options, counts) => {
  const state = game.start(options, 1);
  expect(scoresOf['mickey-mantle'](state)).toEqual(counts);
  expect(game.toAct(state)).toBe(options.first);
});

test.each([
  [2, [0, 1, 2]],
  [3, [0, 1, 2, 3]],
])('with %i computers the deal number can make any seat first', (computers, seats) => {
  const firsts = Array.from({ length: 40 }, (_, deal) =>
    game.toAct(game.start({ computers }, deal)),
  );
  expect(new Set(firsts)).toEqual(new Set(seats));
});

test.each([1, 5, 2.5, '3', null, undefined])('%j computers are refused', (computers) => {
  expect(() => game.start({ computers }, 1)).toThrow('2, 3 or 4 computers');
});

test.each([3, -1, 0.5, '0'])('at three seats, %j cannot be first', (first) => {
  expect(() => game.start({ computers: 2, first }, 1)).toThrow();
});

describe('a stacked deck', () => {
  test('is dealt one card at a time, beginning with the first seat', () => {
    const { hands } = game.start({ computers: 3, first: 2 }, 1, DECK.toReversed());
    expect(hands[2]).toEqual(cards('4C 8C QC 3D 7D JD 2H 6H 10H AS 5S 9S KS'));
    expect(hands[3]).toEqual(cards('3C 7C JC 2D 6D 10D AH 5H 9H KH 4S 8S QS'));
  });

  test.each([
    ['a card short', DECK.slice(1)],
    ['a card over', [...DECK, '7C']],
    ['a card twice', DECK.with(0, '7C')],
    ['a stranger', DECK.with(0, 'joker')],
    ['no cards', []],
  ])('with %s is refused', (_, deck) => {
    expect(() => game.start({ computers: 3 }, 1, deck)).toThrow('52 cards');
  });
});

// Players share deal numbers and saved games depend on them. Mend the code, never these figures.
describe('deal numbers never change', () => {
  test('deal 1', () => {
    const { first, hands } = game.start({ computers: 3 }, 1);
    expect([first, ...hands.map((hand) => hand.join(' '))]).toEqual([
      1,
      'AC 2C 5D 8D 3H 4H 6H 7H JH 5S 6S QS KS',
      '6C 8C JC 6D 7D 9D 10D JD QD AH 9H KH AS',
      '4C 5C 7C 9C 10C AD KD 5H 10H QH 3S 7S 8S',
      '3C QC KC 2D 3D 4D 2H 8H 2S 4S 9S 10S JS',
    ]);
  });

  test.each([
    [2, '1ba9a440335295d8'],
    [3, 'f46e47148a55e299'],
    [4, 'f46e47148a55e299'],
  ])('two hundred deals, low and high, with %i computers', (computers, digest) => {
    const hash = createHash('sha256');
    for (let step = 0; step < 100; step++) {
      for (const deal of [step, 2 ** 32 - 1 - step]) {
        const { first, hands } = game.start({ computers }, deal);
        hash.update(JSON.stringify([first, hands]));
      }
    }
    expect(hash.digest('hex').slice(0, 16)).toBe(digest);
  });
});
