import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCards, tidy } from '../../electron/games/typed-text.ts';
import { cardLabel, cardName } from '../../renderer/words/cards.ts';
import { DECK, rankOf, suitOf } from '../../shared/cards.ts';

test.each([
  ['  Coup   Fourré! ', 'coup fourre'],
  ['out-of—gas', 'out of gas'],
  ['ＳＴＯＰ', 'stop'],
  ['\ufeffro\u200bll\r\n', 'roll'],
  ['“pass”…', 'pass'],
])('tidy turns %j into %j', (text, words) => {
  expect(tidy(text)).toBe(words);
});

describe('readCards', () => {
  test.each([
    ...['7C', '7c', '7 c', 'c7', 'C 7', '7♣', '♣7', '7♧', '7-c', '7 of clubs', 'club 7'],
    ...['seven of clubs', 'The Seven of Clubs.', 'seven clubs', 'sevenclubs', 'seven c'],
    ...['７Ｃ', '７\u3000ｃ', '7♣\ufe0f', '7\ufe0f\u20e3♣\ufe0f', '\t7\u00a0c\n', '7\u200bc'],
    ...['"7c"', '(7c)', '`7c`', '7c?'],
  ])('%j is the seven of clubs', (text) => {
    expect(readCards(text)).toEqual(['7C']);
  });

  test.each(['10H', 'th', 'TH', 'ht', 'h10', '１０ｈ', 'ten of hearts', '10❤\ufe0f', '🔟♥\ufe0f'])(
    '%j is the ten of hearts',
    (text) => expect(readCards(text)).toEqual(['10H']),
  );

  test.each([
    ['7c 8d', '7C 8D'],
    ['7c8d10h', '7C 8D 10H'],
    ['AhKhTh', 'AH KH 10H'],
    ['c7d8', '7C 8D'],
    ['♣7♥8', '7C 8H'],
    ['as ad, 2s & 3 s', 'AS AD 2S 3S'],
    ['7c+8d/9h', '7C 8D 9H'],
    ['the ten of hearts and the jack of spades', '10H JS'],
  ])('%j is %s', (text, cards) => {
    expect(readCards(text)).toEqual(cards.split(' '));
  });

  test.each([
    ...['', ' ', '?', '7', 'c', 'seven', 'clubs', '1h', '11h', '0h', '77c', '7x', '7cc', '7 7c'],
    ...['7c and', '7c please', 'ace', 'has', 'that', 'the', 'cash', '__proto__', '7\0c', '\ud83d'],
    ...['kings', 'sevens', 'aces', 'tens', 'eighth'],
  ])('%j is no card', (text) => {
    expect(readCards(text)).toBeNull();
  });

  test('any cards can be read back, in any mixture of spellings', async () => {
    const spellings = [String, cardLabel, cardName, (card) => suitOf(card) + rankOf(card)];
    const spelt = fc.tuple(fc.constantFrom(...DECK), fc.constantFrom(...spellings));
    const readsBack = (cards, gap) => {
      const text = cards.map(([card, spell]) => spell(card)).join(gap);
      expect(readCards(text)).toEqual(cards.map(([card]) => card));
    };
    const gaps = fc.constantFrom(' ', ', ', ' and ');
    await fc.assert(fc.property(fc.array(spelt, { minLength: 1 }), gaps, readsBack), {
      seed: 1,
      numRuns: 1000,
    });
  });

  test.each(['7', ' ', 'the ', 'seven of ', '7c '])(
    'a page of %j and then junk is no card',
    (text) => {
      expect(readCards(`${text.repeat(100_000)}x`)).toBeNull();
    },
  );
});
