// When a gain is tuned, the joker's row in SCORES is the one to work out again.
import { expect, test } from 'vitest';
import { SECOND_EDITION } from '../../../../electron/games/malatro/editions/second/index.ts';
import { THIRD_EDITION } from '../../../../electron/games/malatro/editions/third/index.ts';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { beaten, lackingExamples, offersIn } from '../second/runs.ts';
import { after, facesOf, figures, named, STARTING_DECK } from '../tables.ts';
import { atBlind, inRound, inShop, scored } from './runs.ts';

// Without jokers these are 30 x 2, 51 x 3, 54 x 2, 65 x 4 and 68 x 4.
const PAIR = 'KS KH';
const THREE = '7S 7H 7D';
const TWO_PAIR = 'KS KH 7S 7H';
const STRAIGHT = '5S 6H 7D 8C 9C';
const FLUSH = '2H 5H 7H 9H JH';

const grown = (...jokers) => jokers.map(([id, count]) => ({ id, count }));
const withMore = (cards) => ({ cards: [...STARTING_DECK, ...facesOf(cards)] });

/** The joker, the cards played | held, what they come to, and anything else in the position. */
const SCORES = [
  ['usurper', '2C 5H 7C 9H JC', '98 x 4'],
  ['usurper', '2C 5D 7C 9H JC', '15 x 1'],
  ['estate-agent', TWO_PAIR, '74 x 10'],
  ['estate-agent', TWO_PAIR, '234 x 11', { levels: { 'two-pair': 10 } }],
  ['counterfeiter', `${THREE} 2C`, '111 x 7'],
  ['narcissus', 'KS 2H', '70 x 2'],
  ['ferryman', STRAIGHT, '70 x 14'],
  ['backbencher', `${PAIR} | AS 2C`, '69 x 2'],
  ['advocate', PAIR, '30 x 6', { boss: 'rebel' }],
  ['lamplighter', `${PAIR} | 2C 3C`, '40 x 6'],
  ['switchboard', `${PAIR} | 2C:heavy 3C`, '70 x 7'],
  ['showman', PAIR, '30 x 12'],
  ['showman', PAIR, '30 x 90', { jokers: 'showman early-bird daredevil', played: ['flush'] }],
  ['camel', PAIR, '70 x 2'],
  ['tourist', PAIR, '30 x 9'],
  ['fence', PAIR, '75 x 2'],
  ['headhunter', PAIR, '30 x 2.5'],
  ['lobbyist', PAIR, '30 x 9'],

  ['goldsmith', PAIR, '50 x 2'],
  ['dragon', 'KS:gilded KH | 2C:gilded', '50 x 2.8'],
  ['fire-eater', PAIR, '30 x 6'],
  ['salamander', 'KS:fiery KH', '30 x 11.2'],
  ['harbourmaster', PAIR, '30 x 7'],
  ['mermaid', `${PAIR} | 2C:anchored 3C`, '90 x 15'],
  ['numerologist', PAIR, '65 x 2'],
  ['seventh-son', PAIR, '30 x 10'],
  ['rabbit', PAIR, '30 x 7'],
  ['packrat', PAIR, '30 x 3', withMore('2C 2D')],
  ['dyer', PAIR, '65 x 2'],
  ['patriot', PAIR, '30 x 2.6', withMore('2C 3C 2D')],
  ['rainmaker', PAIR, '65 x 2'],
  ['governess', PAIR, '30 x 7'],
  ['prodigy', PAIR, '30 x 2.8', { levels: { flush: 3, straight: 5, 'two-pair': 2 } }],
  ['undertaker', PAIR, '180 x 3', { jokers: 'undertaker hoarder' }],
  ['beaver', PAIR, '30 x 4.1'],

  ['philosopher', PAIR, '60 x 12', { levels: { flush: 3 } }],
  ['poseidon', FLUSH, '133 x 24'],
  ['poseidon', STRAIGHT, '135 x 54', { jokers: 'ferryman poseidon' }],
  ['siren', `${PAIR} | 9C 2C:fiery`, '41 x 17.5'],
  ['croesus', PAIR, '30 x 4', { money: 14 }],
];

test.each(SCORES)('%s: %s comes to %s', (jokers, cards, expected, setUp = {}) => {
  expect(figures(scored(cards, { jokers, ...setUp }))).toBe(expected);
});

const holding = (jokers, hand = 'AS') => ({ ...inRound(hand), jokers });
const afterBlind = (jokers, setUp) => beaten(inRound('AS', { jokers, ...setUp }));
const countOf = (pattern, { deck }) =>
  named(deck)
    .split(' ')
    .filter((card) => pattern.test(card)).length;
const nextRound = (payout) => after(payout, 'collect', 'begin', 'begin');
const faceDownIn = ({ hand }) => hand.filter(({ faceDown }) => faceDown).length;
const pricesIn = (shop) => offersIn(shop).map(({ price }) => price);
const pairOf = (jokers) => malatro.preview(malatro.view(holding(jokers, PAIR)), 'play 0 1');

/** The joker, something that is seen with it, and what that is. */
const DEEDS = [
  ['lamplighter', (jokers) => faceDownIn(after(atBlind({ jokers, boss: 'eclipse' }), 'begin')), 0],
  ['bookkeeper', (jokers) => after(atBlind({ jokers, bestPlay: 301 }), 'begin').total, 150],
  ['bookkeeper', (jokers) => after(atBlind({ jokers, bestPlay: 9000 }), 'begin').total, 500],
  ['camel', (jokers) => nextRound(afterBlind(jokers, { discardsLeft: 2 })).discardsLeft, 5],
  ['camel', (jokers) => nextRound(afterBlind(jokers, { discardsLeft: 9 })).discardsLeft, 7],
  ['tourist', (jokers) => after(atBlind({ jokers, reward: 'purse' }), 'skip').phase, 'shop'],
  [
    'tourist',
    (jokers) => after(atBlind({ jokers, reward: 'audition' }), 'skip', 'pass').phase,
    'shop',
  ],
  ['rag-and-bone', (jokers) => after(inRound(PAIR, { jokers, money: 0 }), 'discard 0').money, 2],
  [
    'rag-and-bone',
    (jokers) => after(inRound(PAIR, { jokers, money: 0, boss: 'taxman' }), 'discard 0').money,
    0,
  ],
  ['regular', (jokers) => pricesIn(inShop({ jokers, wares: 'joker:twins joker:greedy' })), [0, 0]],
  [
    'regular',
    (jokers) => pricesIn(after(inShop({ jokers, wares: 'joker:twins joker:greedy' }), 'buy 0')),
    [6, 4],
  ],
  ['fence', (jokers) => after(inShop({ jokers: `${jokers} twins`, money: 0 }), 'sell 1').money, 6],
  [
    'headhunter',
    (jokers) =>
      [1, 2, 3, 4, 5, 6]
        .flatMap((seed) => offersIn(inShop({ jokers, seed })))
        .filter(({ rarity }) => rarity === 'common'),
    [],
  ],
  [
    'lobbyist',
    (jokers) => {
      const shop = inShop({ jokers });
      const bought = after(shop, `buy ${shop.shop.wares.length - 1}`, 'begin', 'begin');
      return offersIn(after(beaten(bought), 'collect')).at(-1).kind;
    },
    'permit',
  ],

  ['goldsmith', (jokers) => countOf(/gilded/, afterBlind(jokers)), 2],
  ['fire-eater', (jokers) => countOf(/fiery/, afterBlind(jokers)), 3],
  ['harbourmaster', (jokers) => countOf(/anchored/, afterBlind(jokers)), 2],
  ['numerologist', (jokers) => countOf(/^7/, afterBlind(jokers)), 6],
  ['rabbit', (jokers) => countOf(/^[JQK]/, afterBlind(jokers)), 14],
  ['dyer', (jokers) => countOf(/H$/, afterBlind(jokers, withMore('2H'))), 16],
  [
    'rainmaker',
    (jokers) => afterBlind(`${jokers} magpie snowman`).jokers.map(({ count }) => count),
    [0, 1, 11],
  ],
  ['harvester', (id) => figures(pairOf(grown([id, 0], ['magpie', 3], ['candle', 2]))), '60 x 17'],
  [
    'governess',
    (jokers) => [undefined, 'warden'].map((boss) => afterBlind(jokers, { boss }).levels.flush),
    [1, 2],
  ],
  ['green-man', (jokers) => figures(pairOf(afterBlind(jokers).jokers)), '30 x 3.5'],
];

test.each(DEEDS)('%s (%#)', (jokers, look, expected) => {
  expect(look(jokers)).toEqual(expected);
});

test('every new joker has a worked example above', () => {
  const added = [...THIRD_EDITION.jokers.values()].filter(
    ({ id }) => !SECOND_EDITION.jokers.has(id),
  );
  expect(lackingExamples(added, SCORES, DEEDS)).toEqual([]);
});

test('two jokers that widen flushes each keep what they allow', () => {
  for (const cards of ['2C 5S 7C 9S JC', '2C 5H 7C 9H JC']) {
    for (const jokers of ['chameleon usurper', 'usurper chameleon']) {
      expect(scored(cards, { jokers }).combination).toBe('flush');
    }
  }
});

test('eleven earlier jokers have new numbers', () => {
  const withOne = (jokers) => figures(scored(PAIR, { jokers }));
  expect(['monk', 'duettist'].map(withOne)).toEqual(['30 x 5', '30 x 5']);
  expect(['loan-shark', 'braggart'].map(withOne)).toEqual(['30 x 3.5', '30 x 4.5']);
  expect(figures(pairOf(grown(['magpie', 2])))).toBe('30 x 8');
  expect(figures(pairOf(grown(['ascetic', 2])))).toBe('30 x 3.4');
  expect(figures(scored(PAIR, { jokers: 'tortoise', played: ['flush'] }))).toBe('30 x 3.5');
  expect(figures(scored(PAIR, { jokers: 'clockmaker', played: ['pair'] }))).toBe('30 x 5');
  expect(figures(scored('KS KH KD', { jokers: 'hydra' }))).toBe('60 x 9');
  expect(figures(scored('2S 4S 6S 8S KS', { jokers: 'surfer' }))).toBe('65 x 9');
  const playsWith = (jokers) => after(atBlind({ jokers }), 'begin').playsLeft;
  expect(playsWith('twins') - playsWith('sprinter')).toBe(3);
});
