import { describe, expect, test } from 'vitest';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { say } from '../../../shared/words/index.ts';
import { after, eventOf, facing, figures, holding, JOKERS, scored, shop } from './tables.ts';

// Without jokers these are 30 x 2, 44 x 2, 51 x 3, 65 x 4 and 68 x 4.
const PAIR = 'KS KH';
const TWO_PAIR = '9S 9H 3D 3C';
const THREE = '7S 7H 7D';
const STRAIGHT = '5S 6H 7D 8C 9C';
const FLUSH = '2H 5H 7H 9H JH';

const grownTo = (id, count) => ({ jokers: [{ id, count }] });

/** The jokers, the cards played | held, what they come to, and anything else in the position. */
const SCORES = [
  ['greedy', TWO_PAIR, '44 x 5'],
  ['devious', STRAIGHT, '165 x 4'],
  ['devious', FLUSH, '68 x 4'],
  ['even-steven', STRAIGHT, '65 x 12'],
  ['scary-face', PAIR, '90 x 2'],
  ['sweetheart', FLUSH, '68 x 19'],
  ['gardener', PAIR, '55 x 2'],
  ['forager', STRAIGHT, '85 x 8'],
  ['oddball', STRAIGHT, '110 x 10'],
  ['aviator', 'AS AH', '82 x 12'],
  ['kingmaker', PAIR, '30 x 3.125'],
  ['understudy', `${PAIR} | QD JD 10D`, '30 x 12'],
  ['squirrel', `${PAIR} | 2D 3D 4D`, '75 x 2'],
  ['conjuror', `${PAIR} | AD AC 4D`, '30 x 4.5'],
  ['night-owl', `${PAIR} | 2S 3C`, '30 x 3'],
  ['drummer', TWO_PAIR, '50 x 2'],
  ['herald scary-face', FLUSH, '138 x 4'],
  ['jeweller', 'KS:fiery KH', '40 x 12'],
  ['encore', THREE, '72 x 3'],
  ['apprentice', PAIR, '30 x 7'],
  ['strongman', PAIR, '90 x 2'],
  ['ringleader landlord', PAIR, '30 x 6'],
  ['stoic', PAIR, '100 x 2', { discardsLeft: 2 }],
  ['curator', `${PAIR} | 2D:wild 3D:heavy`, '30 x 6'],
  ['matchmaker', THREE, '51 x 11'],
  ['matchmaker', FLUSH, '68 x 4'],
  ['square-dancer', TWO_PAIR, '94 x 7'],
  ['square-dancer', `${THREE} 7C`, '88 x 7'],
  ['sea-king', `${THREE} ${PAIR}`, '81 x 18'],
  ['steeplejack', STRAIGHT, '65 x 18'],
  ['painter', FLUSH, '108 x 10'],
  ['hermit-crab', THREE, '51 x 19'],
  ['hermit-crab', `${THREE} 2C`, '51 x 3'],
  ['professor', PAIR, '90 x 10', { levels: { pair: 3 } }],
  ['twins', TWO_PAIR, '44 x 4'],
  ['hydra', THREE, '51 x 7.5'],
  ['mountaineer', STRAIGHT, '65 x 10'],
  ['surfer', FLUSH, '68 x 8'],
  ['early-bird', PAIR, '30 x 5'],
  ['early-bird', PAIR, '30 x 2', { played: ['flush'] }],
  ['daredevil', PAIR, '30 x 6', { playsLeft: 1 }],
  ['daredevil', PAIR, '30 x 2', { playsLeft: 2 }],
  ['clockmaker', PAIR, '30 x 4', { played: ['pair'] }],
  ['clockmaker', PAIR, '30 x 2', { played: ['two-pair'] }],
  ['maestro apprentice', PAIR, '30 x 9'],
  ['apprentice maestro', PAIR, '30 x 14'],
  ['beanstalk', PAIR, '30 x 9', grownTo('beanstalk', 7)],
  ['ragpicker', PAIR, '50 x 2', grownTo('ragpicker', 4)],
  ['pilgrim', PAIR, '60 x 2', grownTo('pilgrim', 2)],
  ['cobbler', PAIR, '30 x 8', grownTo('cobbler', 3)],
  ['old-oak', PAIR, '30 x 3.5', grownTo('old-oak', 3)],
  ['snowman', PAIR, '150 x 2'],
  ['candle', PAIR, '30 x 20'],
  ['tycoon', PAIR, '30 x 6', { money: 11 }],
  ['tailor', '2H 5H 7H 9H KS', '58 x 4'],
  ['tailor', '5H 6H 7H 8H 9S', '135 x 8'],
  ['leapfrog', '3S 5H 6D 8C 10C', '62 x 4'],
  ['leapfrog', '2S 5H 6D 8C 10C', '15 x 1'],
  ['chameleon', '2H 5D 7H 9D JH', '68 x 4'],
  ['host', `${PAIR} 4D`, '34 x 2'],
  ['mimic apprentice', PAIR, '30 x 12'],
  ['apprentice mimic', PAIR, '30 x 7'],
  ['herald shadow', PAIR, '70 x 2'],
  ['mimic shadow', PAIR, '30 x 2'],
];

test.each(SCORES)('%s: %s is %s', (jokers, cards, expected, changes = {}) => {
  expect(figures(scored(cards, jokers.split(' '), changes))).toBe(expected);
});

const CHANCES = [
  ['gambler', '30 x 26', 1 / 3],
  ['coin-tosser', '30 x 4', 1 / 2],
];

test.each(CHANCES)('%s makes a pair %s as often as it says', (id, lucky, chance) => {
  const results = Array.from({ length: 600 }, (_, seed) => figures(scored(PAIR, [id], { seed })));
  expect(new Set(results)).toEqual(new Set([lucky, '30 x 2']));
  expect(results.filter((result) => result === lucky).length / 600).toBeCloseTo(chance, 1);
});

const EARNINGS = [
  ['landlord', 3],
  ['penny-pincher', 6],
  ['courtier', 2],
];

test.each(EARNINGS)('%s earns $%i from a blind beaten by two kings', (id, amount) => {
  const moneyWith = (jokers) =>
    after(holding(PAIR, jokers, { fixedTarget: 1, money: 0 }), 'play 0 1').money;
  expect(moneyWith([id]) - moneyWith([])).toBe(amount);
});

const ALLOWANCES = [
  ['octopus', [10, 4, 3]],
  ['sweeper', [8, 4, 5]],
  ['timekeeper', [8, 5, 4]],
];

test.each(ALLOWANCES)('with %s the cards, plays and discards are %j', (id, expected) => {
  const { hand, playsLeft, discardsLeft } = after(shop([id]), 'begin');
  expect([hand.length, playsLeft, discardsLeft]).toEqual(expected);
});

describe('growing and fading', () => {
  const growers = ['beanstalk', 'ragpicker', 'pilgrim', 'cobbler', 'old-oak', 'snowman', 'candle'];

  test.each([
    ['a straight', STRAIGHT, 'play 0 1 2 3 4', 1e6, [1, 0, 1, 0, 0, 11, 6]],
    ['two pair', TWO_PAIR, 'play 0 1 2 3', 1e6, [1, 0, 0, 1, 0, 11, 6]],
    ['a discard', PAIR, 'discard 0 1', 1e6, [0, 1, 0, 0, 0, 12, 6]],
    ['a winning play', PAIR, 'play 0', 1, [1, 0, 0, 0, 1, 11, 5]],
  ])('after %s', (_, hand, move, fixedTarget, counts) => {
    const { jokers } = after(holding(hand, growers, { fixedTarget }), move);
    expect(jokers.map(({ count }) => count)).toEqual(counts);
  });

  test('the text keeps up', () => {
    const { joker } = eventOf(holding(PAIR, ['snowman']), 'play 0', 'joker-changed');
    expect(say(joker.text)).toBe('+110 chips, shrinking by 10 after each play until it is gone');
  });

  test('a joker that fades to nothing scores once more and is gone', () => {
    const { state, events } = malatro.play(holding(PAIR, [], grownTo('snowman', 1)), 'play 0 1');
    expect(events.map(({ type }) => type)).toEqual(['scored', 'joker-spent', 'drew']);
    expect(state).toMatchObject({ total: 80, jokers: [] });
  });

  test('a joker that the boss has switched off stands still', () => {
    const { jokers } = after(facing('jailer', ['beanstalk', 'snowman']), 'play 0');
    expect(jokers.map(({ count }) => count)).toEqual([0, 11]);
  });
});

test('every joker has a worked example above, and there are 40 or more in ten families', () => {
  const worked = [...SCORES, ...CHANCES, ...EARNINGS, ...ALLOWANCES].flatMap(([ids]) =>
    ids.split(' '),
  );
  expect(JOKERS.map(({ id }) => id).toSorted()).toEqual([...new Set(worked)].sort());
  expect(JOKERS.length).toBeGreaterThanOrEqual(40);
  expect(new Set(JOKERS.map(({ family }) => family)).size).toBe(10);
});
