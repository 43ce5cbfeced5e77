// When a gain is tuned, the joker's row in SCORES or GROWTH is the one to work out again.
import { describe, expect, test } from 'vitest';
import { SECOND_EDITION } from '../../../../electron/games/malatro/editions/second/index.ts';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { after, eventOf, figures, named, STARTING_DECK } from '../tables.ts';
import { bothTargets, changesBy } from './measures.ts';
import { atBlind, beaten, inRound, inShop, lackingExamples, newIn, scored } from './runs.ts';

// Without jokers these are 30 x 2, 51 x 3, 65 x 4, 68 x 4, 81 x 4 and 88 x 7.
const PAIR = 'KS KH';
const THREE = '7S 7H 7D';
const STRAIGHT = '5S 6H 7D 8C 9C';
const FLUSH = '2H 5H 7H 9H JH';
const HOUSE = `${THREE} ${PAIR}`;
const FOUR = `${THREE} 7C`;

/** The joker, the cards played | held, what they come to, and anything else in the position. */
const SCORES = [
  ['curator', `${PAIR} | 2D:wild 3D:heavy`, '46 x 4'],
  ['tailor', '2H 5H 7H 9H KS', '58 x 12'],
  ['leapfrog', '3S 5H 6D 8C 10C', '102 x 8'],
  ['chameleon', '2H 5D 7H 9D JH', '68 x 5'],
  ['host', `${PAIR} 2C`, '62 x 2'],
  ['drummer', '2S 2H', '18 x 10'],
  ['conjuror', `${PAIR} | AS AH`, '30 x 8'],
  ['understudy', `${PAIR} | QC JC 2C`, '30 x 18'],

  ['loan-shark', PAIR, '30 x 4'],
  ['cyclops', PAIR, '30 x 4'],
  ['sprinter', PAIR, '30 x 6'],
  ['hoarder', PAIR, '180 x 2'],
  ['sleepwalker', PAIR, '30 x 22'],
  ['leveller', HOUSE, '106 x 13'],
  ['aristocrat', HOUSE, '140 x 16'],
  ['vampire', PAIR, '20 x 2.6'],
  ['braggart', PAIR, '30 x 5.5'],
  ['elephant', PAIR, '80 x 6'],
  ['spendthrift', PAIR, '70 x 16'],
  ['dandy', PAIR, '30 x 4'],
  ['novelist', PAIR, '30 x 4.5', { played: ['flush'] }],
  ['novelist', PAIR, '30 x 1.125', { played: ['pair'] }],
  ['tortoise', PAIR, '30 x 1.125'],
  ['tortoise', PAIR, '30 x 4.5', { played: ['flush'] }],
  ['caterer', FLUSH, '178 x 4'],
  ['caterer', `${PAIR} 2C 3C`, '140 x 0.5'],
  ['monk', THREE, '51 x 9'],
  ['monk', `${THREE} 2C`, '51 x 2.25'],
  ['mercenary', PAIR, '30 x 4'],
  ['firebug', PAIR, '30 x 14'],
  ['dunce', PAIR, '90 x 17'],
  ['lightning-rod', `${PAIR} | 2C 3C`, '30 x 12'],
  ['spoilsport', PAIR, '80 x 10'],
  ['juggler', PAIR, '50 x 2'],

  ['shaman', PAIR, '30 x 4', { charms: 'torch anvil' }],
  ['shaman', PAIR, '30 x 2'],
  ['notary', PAIR, '80 x 12', { permits: 'vault satchel' }],
  ['connoisseur', PAIR, '30 x 4', { jokers: 'connoisseur:minted landlord:minted pedlar' }],
  ['martyr', PAIR, '30 x 4', { lasting: 'midas-touch wildfire' }],
  ['blacksmith', PAIR, '70 x 2'],
  ['glassblower', 'KS:wild KH', '50 x 7'],
  ['giant-killer', PAIR, '30 x 5', { boss: 'warden' }],
  ['giant-killer', PAIR, '30 x 2'],
  ['quartermaster', FOUR, '148 x 28'],
  ['quartermaster', HOUSE, '81 x 4'],
  ['decorator', HOUSE, '151 x 16'],
  ['decorator', FOUR, '88 x 7'],
  ['whittler', PAIR, '60 x 8', { cards: STARTING_DECK.slice(0, 49) }],
  ['whittler', `${PAIR} | KH`, '30 x 2'],
  ['polymath', PAIR, '42 x 5', { levels: { flush: 3, straight: 2 } }],

  ['lucky-cat', STRAIGHT, '65 x 9'],
  ['florist', `${PAIR} | 2H 3H 4C`, '70 x 12'],
  ['lumberjack', STRAIGHT, '82 x 4'],
  ['desperado', PAIR, '30 x 4', { discardsLeft: 0 }],
  ['desperado', PAIR, '30 x 2', { discardsLeft: 1 }],
  ['pauper', PAIR, '30 x 5', { money: 4 }],
  ['pauper', PAIR, '30 x 2', { money: 5 }],
  ['duettist', PAIR, '30 x 7'],
  ['duettist', `${PAIR} 2C`, '30 x 2'],
  ['recluse', PAIR, '30 x 8'],
  ['recluse', PAIR, '30 x 6.5', { jokers: 'recluse landlord' }],
];

test.each(SCORES)('%s: %s is %s', (jokers, cards, expected, setUp = {}) => {
  expect(figures(scored(cards, { jokers, ...setUp }))).toBe(expected);
});

/** All that a joker changes in the rules. Any that is not here changes none of them. */
const RULES = [
  ['loan-shark', { playFee: 1 }],
  ['cyclops', { hand: 7 }],
  ['sprinter', { plays: 2 }],
  ['hoarder', { discards: 2 }],
  ['sleepwalker', { faceDown: '6' }],
  ['leveller', { silenced: 'K Q J' }],
  ['aristocrat', { silenced: '8 7 6 5 4 3 2' }],
  ['vampire', { silenced: 'S' }],
  ['braggart', bothTargets(1400)],
  ['elephant', { jokerSlots: 4 }],
  ['spendthrift', { mostInterest: 0 }],
  ['dandy', { levelPrice: 140 }],
  ['litterbug', { discards: 7, hand: 9, discardFee: 1 }],
  ['mercenary', { blindPay: 0 }],
  ['pawnbroker', { jokerPay: 8, plays: 3 }],
  ['lightning-rod', { bossTarget: 1300 }],
  ['spoilsport', { charmSlots: 0 }],
  ['juggler', { faceDown: '1 2' }],
  ['truant', { skipPay: 8, blindPay: 5 }],
  ['porter', { extraChoices: 2, levelPrice: 75 }],
];

test.each(RULES)('%s changes %j', (jokers, expected) => {
  expect(changesBy({ jokers })).toEqual(expected);
});

test('no other new joker changes them', () => {
  const others = lackingExamples(newIn('jokers'), RULES);
  expect(others.filter((jokers) => Object.keys(changesBy({ jokers })).length > 0)).toEqual([]);
});

const inHand = (hand, move, more) => (setUp) => after(inRound(hand, { ...setUp, ...more }), move);
const atCounter = (move, more) => (setUp) => after(inShop({ ...setUp, ...more }), move);

/** Each leads to the position after it has happened once. */
const OCCASIONS = {
  three: inHand(THREE, 'play 0 1 2'),
  four: inHand(`${PAIR} 2C 3D`, 'play 0 1 2 3'),
  flush: inHand(FLUSH, 'play 0 1 2 3 4'),
  repeat: inHand(STRAIGHT, 'play 0 1 2 3 4', { played: ['straight'] }),
  'small-discard': inHand(FLUSH, 'discard 0 1 2'),
  'big-discard': inHand(FLUSH, 'discard 0 1 2 3'),
  blind: inHand(STRAIGHT, 'play 0 1 2 3 4', { target: 1 }),
  boss: inHand(STRAIGHT, 'play 0 1 2 3 4', { target: 1, boss: 'warden' }),
  skip: (setUp) => after(atBlind({ ...setUp, reward: 'purse' }), 'skip'),
  reroll: atCounter('reroll'),
  pack: atCounter('buy 0', { wares: 'pack:cards' }),
  level: atCounter('buy 0', { wares: 'level:flush' }),
  charm: atCounter('use 0', { charms: 'lantern' }),
  sale: ({ jokers }) => after(inShop({ jokers: `${jokers} twins` }), 'sell 1'),
};

/** The joker, what makes it grow, and the pair of kings once it has grown twice. */
const GROWTH = [
  ['magpie', 'pack', '30 x 10'],
  ['window-shopper', 'reroll', '80 x 2'],
  ['auctioneer', 'sale', '30 x 2.8'],
  ['vagabond', 'skip', '30 x 6'],
  ['alchemist', 'charm', '30 x 2.6'],
  ['bookworm', 'level', '30 x 8'],
  ['trophy-hunter', 'boss', '30 x 3.6'],
  ['metronome', 'repeat', '30 x 2.6'],
  ['miniaturist', 'three', '60 x 2'],
  ['angler', 'small-discard', '30 x 6'],
  ['beekeeper', 'three', '30 x 2.6'],
  ['weaver', 'flush', '50 x 2'],
  ['explorer', 'three four flush blind boss', '30 x 10'],
  ['ascetic', 'three four flush repeat blind boss', '30 x 4'],
  ['stoker', 'small-discard big-discard', '30 x 3.4'],
];

const grownTo = (count, state) => ({
  ...state,
  jokers: state.jokers.map((joker) => ({ ...joker, count })),
});

const pairWith = (jokers, count) =>
  eventOf(grownTo(count, inRound(PAIR, { jokers })), 'play 0 1', 'scored');

describe('growing and fading', () => {
  test.each(GROWTH)('%s grows after %s, and twice grown makes %s', (jokers, when, expected) => {
    const grewAfter = Object.keys(OCCASIONS).filter(
      (name) => OCCASIONS[name]({ jokers }).jokers[0].count === 1,
    );
    expect(grewAfter.join(' ')).toBe(when);
    expect(figures(pairWith(jokers, 0))).toBe('30 x 2');
    expect(figures(pairWith(jokers, 2))).toBe(expected);
  });

  test.each([
    ['explorer', 'play 0 1', { played: ['pair'] }],
    ['ascetic', 'discard 0', {}],
    ['stoker', 'play 0', { target: 1 }],
  ])('%s loses its growth after "%s" with %j', (jokers, move, setUp) => {
    const state = grownTo(3, inRound(PAIR, { jokers, ...setUp }));
    expect(after(state, move).jokers).toEqual([{ id: jokers, count: 0 }]);
  });

  test('a level from a pack feeds Bookworm too', () => {
    const state = inShop({ jokers: 'bookworm', wares: 'pack:lessons' });
    expect(after(state, 'buy 0', 'pick 0').jokers[0].count).toBe(1);
  });

  test('a factor in tenths loses no point to rounding', () => {
    for (const jokers of ['alchemist', 'beekeeper', 'stoker']) {
      for (let count = 1; count <= 40; count++) {
        const { chips, mult, score } = pairWith(jokers, count);
        expect(score).toBe(Math.floor((chips * Math.round(mult * 1000)) / 1000));
      }
    }
  });
});

const FADING = [['sandcastle', '30 x 4.4', '30 x 4.2']];

test.each(FADING)('%s makes %s, then %s after a discard, and is gone at last', (jokers, ...all) => {
  const state = inRound(`${PAIR} 2C`, { jokers });
  const pairs = [state, after(state, 'discard 2')].map((one) => eventOf(one, 'play 0 1', 'scored'));
  expect(pairs.map(figures)).toEqual(all);
  expect(after(grownTo(1, state), 'discard 2').jokers).toEqual([]);
});

const enhancedIn = ({ deck }) => named(deck).match(/(?<=:)\w+/g);
const finishesIn = ({ jokers }) => jokers.filter(({ finish }) => finish).length;
const PLAYS_FLUSHES = { plays: { flush: 5 } };

/** The joker, what to look at once a blind is beaten with a high card, and what is seen. */
const AFTER_A_BLIND = [
  ['firebug', ({ deck }) => deck.length, 51],
  ['firebug', ({ deck }) => deck.length, 25, { cards: STARTING_DECK.slice(0, 25) }],
  ['dunce', ({ levels }) => levels.flush, 2, { ...PLAYS_FLUSHES, levels: { flush: 3 } }],
  ['dunce', ({ levels }) => levels.flush, 1, PLAYS_FLUSHES],
  ['pedlar', ({ kit }) => kit.charms.length, 1],
  ['pedlar', ({ kit }) => kit.charms, ['torch', 'anvil'], { charms: 'torch anvil' }],
  ['tutor', ({ levels }) => levels['high-card'], 2, PLAYS_FLUSHES],
  ['blacksmith', enhancedIn, ['crystal']],
  ['french-polisher', finishesIn, 0],
  ['french-polisher', finishesIn, 1, { boss: 'warden' }],
];

test.each(AFTER_A_BLIND)('%s after a blind (%#)', (jokers, look, expected, setUp = {}) => {
  expect(look(beaten(inRound('AS', { jokers, ...setUp })))).toEqual(expected);
});

test('every new or revised joker has a worked example above', () => {
  const tables = [SCORES, RULES, GROWTH, FADING, AFTER_A_BLIND];
  expect(lackingExamples(newIn('jokers'), ...tables)).toEqual([]);
});

test('a joker that copies takes the gift without the catch', () => {
  const { mult } = scored(PAIR, { jokers: 'cyclops' });
  expect(scored(PAIR, { jokers: 'mimic cyclops' }).mult).toBe((mult * mult) / 2);
  expect(changesBy({ jokers: 'mimic cyclops' })).toEqual(changesBy({ jokers: 'cyclops' }));
});

test('a joker’s present value is what it then adds to a play', () => {
  const valued = [...SECOND_EDITION.jokers.values()].filter(({ value }) => value);
  const held = { charms: 'torch', permits: 'vault', lasting: 'wildfire', levels: { flush: 2 } };
  const cards = STARTING_DECK.slice(0, 40);
  for (const { id } of valued) {
    const state = grownTo(2, inRound('KS:wild', { jokers: `${id}:minted`, cards, ...held }));
    const view = malatro.view(state);
    expect(malatro.preview(view, 'play 0').firing, id).toEqual([view.jokers[0].now]);
  }
});
