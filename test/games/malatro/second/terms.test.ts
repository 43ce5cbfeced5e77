// Worked examples of the finishes, permits, rewards, bosses, decks, stakes and new combinations.
import { describe, expect, test } from 'vitest';
import { chooseBosses } from '../../../../electron/games/malatro/blinds.ts';
import { jokerOf } from '../../../../electron/games/malatro/editions/index.ts';
import { SECOND_EDITION } from '../../../../electron/games/malatro/editions/second/index.ts';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { say } from '../../../../shared/words/index.ts';
import { after, figures, named, scored as scoredInFirst } from '../tables.ts';
import { bothTargets, changesBy, changesTo, measured, USUAL } from './measures.ts';
import {
  atBlind,
  beaten,
  choicesIn,
  idsOf,
  inRound,
  inShop,
  lackingExamples,
  newIn,
  offersIn,
  PARTS,
  scored,
} from './runs.ts';

// Without help this is 30 x 2.
const PAIR = 'KS KH';

test('with no piece, a Run has the usual rules', () => {
  expect(measured(atBlind())).toEqual(USUAL);
});

describe('finishes', () => {
  /** On Apprentice, who alone makes the pair 30 x 7. */
  const FINISHES = [
    ['weightless', '30 x 7', { jokerSlots: 6 }],
    ['echoing', '30 x 12', {}],
    ['minted', '30 x 7', { blindPay: 5 }],
    ['lacquered', '30 x 8.75', {}],
  ];

  test.each(FINISHES)('%s makes %s and changes %j', (id, expected, changes) => {
    const jokers = `apprentice:${id}`;
    expect(figures(scored(PAIR, { jokers }))).toBe(expected);
    expect(changesBy({ jokers })).toEqual(changes);
  });

  test('each has a worked example', () => {
    expect(lackingExamples(PARTS.finishes, FINISHES)).toEqual([]);
  });

  test('an echo doubles neither a catch nor a payment', () => {
    const plain = changesBy({ jokers: 'pawnbroker' });
    expect(changesBy({ jokers: 'pawnbroker:echoing' })).toEqual(plain);
  });

  test('a finish adds to the price, and a weightless joker fits a full row', () => {
    const jokers = 'greedy twins maestro host candle';
    const state = inShop({ jokers, wares: 'joker:stoic joker:gambler:weightless' });
    expect(offersIn(state)).toMatchObject([
      { price: 4, obstacle: 'slots' },
      { price: 4 + PARTS.finishes.get('weightless').surcharge, obstacle: null },
    ]);
    expect(after(state, 'buy 1').jokers[5]).toMatchObject({ finish: 'weightless' });
  });
});

describe('permits', () => {
  const PERMITS = [
    ['extra-chair', { jokerSlots: 6 }],
    ['overtime', { plays: 5 }],
    ['wastebasket', { discards: 4 }],
    ['wide-sleeves', { hand: 9 }],
    ['satchel', { charmSlots: 3 }],
    ['trade-card', { levelPrice: 75 }],
    ['vault', { mostInterest: 10 }],
    ['haggling', { reroll: 3 }],
    ['market-stall', { wares: 4 }],
    ['wholesale', { extraChoices: 1 }],
    ['retainer', { blindPay: 5 }],
    ['piecework', { playPay: 2 }],
    ['salvage', { discardPay: 1 }],
    ['library-card', { levelSteps: 2 }],
    ['passport', { skipPay: 6 }],
    ['treaty', { bossTarget: 800 }],
  ];

  test.each(PERMITS)('%s changes %j', (permits, expected) => {
    expect(changesBy({ permits })).toEqual(expected);
  });

  const CHANCES = [['varnish', 3]];

  test.each(CHANCES)('%s gives each joker %i chances of a finish, not 1', (permits, chances) => {
    const shareWith = (held) => {
      const shop = inShop({ permits: held });
      const firsts = Array.from(
        { length: 400 },
        (_, seed) => after({ ...shop, seed }, 'reroll').shop.wares[0],
      );
      return firsts.filter(({ finish }) => finish).length / firsts.length;
    };
    expect(shareWith('')).toBeCloseTo(1 / PARTS.finishOdds, 1);
    expect(shareWith(permits)).toBeCloseTo(chances / PARTS.finishOdds, 1);
  });

  test('each has a worked example', () => {
    expect(lackingExamples(PARTS.permits, PERMITS, CHANCES)).toEqual([]);
  });
});

describe('rewards', () => {
  const rarities = (state) => malatro.view(state).jokers.map(({ rarity }) => rarity);
  const kinds = (state) => [...new Set(choicesIn(state).map(({ kind }) => kind))];

  /** The reward, what to look at after the skip, and what is seen. */
  const AT_ONCE = [
    ['purse', ({ money }) => money, 18, { money: 4 }],
    ['nest-egg', ({ money }) => money, 14, { money: 7 }],
    ['nest-egg', ({ money }) => money, 125, { money: 100 }],
    ['tuition', ({ levels }) => levels.flush, 4, { plays: { flush: 2, pair: 1 } }],
    ['grand-tour', ({ levels }) => [...new Set(Object.values(levels))], [2]],
    ['guest-star', rarities, ['rare']],
    ['makeover', ({ jokers }) => 'finish' in jokers[0], true, { jokers: 'twins' }],
    ['audition', kinds, ['joker']],
    ['lucky-dip', kinds, ['charm']],
  ];

  test.each(AT_ONCE)('%s (%#)', (reward, look, expected, setUp = {}) => {
    expect(look(after(atBlind({ reward, ...setUp }), 'skip'))).toEqual(expected);
  });

  const FOR_NEXT = [
    ['head-start', { target: 600 }],
    ['long-reach', { hand: 11 }],
    ['second-wind', { plays: 7 }],
    ['sale-day', { levelPrice: 50 }],
  ];

  test.each(FOR_NEXT)('%s changes %j, and only once', (reward, expected) => {
    const skipped = after(atBlind({ reward }), 'skip');
    expect(changesTo({ ...USUAL, blindPay: 4 }, measured(skipped))).toEqual(expected);
    expect(after(beaten(after(skipped, 'begin')), 'collect', 'begin').kit.passing).toEqual([]);
  });

  test('each has a worked example', () => {
    expect(lackingExamples(PARTS.rewards, AT_ONCE, FOR_NEXT)).toEqual([]);
  });
});

describe('bosses', () => {
  const SCORES = [
    ['purist', 'KS:heavy KH', '20 x 2'],
    ['sceptic', PAIR, '30 x 0.5'],
    ['sceptic', PAIR, '30 x 2', { played: ['flush'] }],
    ['rival', PAIR, '60 x 3', { levels: { pair: 3 } }],
    ['rival', PAIR, '45 x 3', { levels: { pair: 2 } }],
    ['bouncer', PAIR, '30 x 7', { jokers: 'apprentice strongman' }],
    ['dieter', `${PAIR} 2C 3D 4D`, '30 x 1'],
    ['dieter', `${PAIR} 2C 3D`, '30 x 2'],
    ['inquisitor', PAIR, '30 x 4', { jokers: 'apprentice twins strongman' }],
    ['drought', PAIR, '30 x 1.5', { played: ['pair'] }],
    ['drought', PAIR, '30 x 2', { played: ['flush'] }],
  ];

  test.each(SCORES)('%s: %s is %s', (boss, cards, expected, setUp = {}) => {
    expect(figures(scored(cards, { boss, ...setUp }))).toBe(expected);
  });

  const RULES = [
    ['taxman', { discardFee: 2 }],
    ['emperor', { ...bothTargets(2000), plays: 5, discards: 4 }],
    ['phantom', { faceDown: '4 8', silenced: 'D' }],
    ['drought', { discards: 1 }],
  ];

  test.each(RULES)('%s changes %j', (boss, expected) => {
    expect(changesTo({ ...USUAL, blindPay: 5 }, measured(atBlind({ boss })))).toEqual(expected);
  });

  test('each has a worked example', () => {
    expect(lackingExamples(newIn('bosses'), SCORES, RULES)).toEqual([]);
  });

  test('fees take no more than there is, however many there are', () => {
    const state = (boss) => inRound(PAIR, { boss, jokers: 'loan-shark litterbug', money: 2 });
    expect(after(state('tollkeeper'), 'play 0').money).toBe(0);
    expect(after(state('taxman'), 'discard 0').money).toBe(0);
  });

  test('the last ante has one of its own, and no other ante has', () => {
    for (let seed = 0; seed < 50; seed++) {
      const bosses = chooseBosses({ edition: 2, seed });
      const isFinal = bosses.map((id) => SECOND_EDITION.bosses.get(id).fromAnte === 8);
      expect(isFinal.indexOf(true)).toBe(7);
      expect(new Set(bosses).size).toBe(8);
    }
  });
});

describe('decks', () => {
  const DECKS = [
    ['plain', {}],
    ['piquet', { cards: 32, ...bothTargets(1800) }],
    ['pinochle', { cards: 48, ...bothTargets(2000) }],
    ['miser', { mostInterest: 15, blindPay: 6, playPay: 0 }],
    ['witch', { charmSlots: 3, hand: 7 }],
    ['duellist', { plays: 2, discards: 5, playPay: 2 }],
    ['plodder', { plays: 6, discards: 0 }],
    ['wanderer', { skipPay: 8, wares: 2 }],
    ['scholar', { levelSteps: 2, jokerSlots: 4 }],
    ['masquerade', { hand: 10, faceDown: '4 8' }],
  ];

  test.each(DECKS)('%s changes %j', (deck, expected) => {
    expect(changesBy({ deck })).toEqual(expected);
  });

  test.each([
    ['piquet', 'AS KS QS JS 10S 9S 8S 7S'],
    ['pinochle', 'AS AS KS KS QS QS JS JS 10S 10S 9S 9S'],
  ])('the spades of %s are %s', (deck, spades) => {
    expect(named(atBlind({ deck }).deck.filter(({ card }) => card.endsWith('S')))).toBe(spades);
  });

  test('the duellist’s pair is 30 x 3.5, and the witch gets a charm for a blind', () => {
    expect(figures(scored(PAIR, { deck: 'duellist' }))).toBe('30 x 3.5');
    expect(beaten(inRound(PAIR, { deck: 'witch' })).kit.charms).toHaveLength(1);
  });

  test('each has a worked example', () => {
    expect(lackingExamples(PARTS.decks, DECKS)).toEqual([]);
  });
});

describe('stakes', () => {
  const STAKES = [
    [1, {}],
    [2, { blindPay: 2 }],
    [3, bothTargets(1150)],
    [4, { discards: 2 }],
    [5, { levelPrice: 120 }],
    [6, { bossTarget: 1380 }],
  ];

  test.each(STAKES)('stake %i adds %j to those before', (stake, expected) => {
    const before = stake > 1 ? measured(atBlind({ stake: stake - 1 })) : USUAL;
    expect(changesTo(before, measured(atBlind({ stake })))).toEqual(expected);
  });

  test('each has a worked example', () => {
    expect(lackingExamples(PARTS.stakes, STAKES)).toEqual([]);
  });
});

test('however the rules pile up, there is a play, a hand of 5 to 12, and half a price', () => {
  expect(changesBy({ deck: 'duellist', jokers: 'sprinter pawnbroker' }).plays).toBe(1);
  expect(changesBy({ deck: 'plodder', jokers: 'hoarder' }).discards).toBe(0);
  const few = { deck: 'witch', jokers: 'cyclops', lasting: 'comet', boss: 'pickpocket' };
  expect(changesBy(few).hand).toBe(5);
  const many = { deck: 'masquerade', jokers: 'octopus', permits: 'wide-sleeves' };
  expect(changesBy(many).hand).toBe(12);
  const onSale = after(atBlind({ reward: 'sale-day', permits: 'trade-card' }), 'skip');
  expect(measured(onSale).levelPrice).toBe(50);
});

describe('combinations', () => {
  /** At level 1 and at level 2. */
  const COMBINATIONS = [
    ['five-of-a-kind', '9S 9H 9D 9C 9C', '155 x 10', '190 x 14'],
    ['suited-house', '9H 9H 9H 2H 2H', '161 x 11', '201 x 15'],
    ['suited-five', '9H 9H 9H 9H 9S:wild', '195 x 14', '245 x 19'],
  ];

  test.each(COMBINATIONS)('%s: %s is %s, and then %s', (id, cards, first, second) => {
    expect(scored(cards).combination).toBe(id);
    expect(figures(scored(cards))).toBe(first);
    expect(figures(scored(cards, { levels: { [id]: 2 } }))).toBe(second);
  });

  test('each has a worked example', () => {
    expect(COMBINATIONS.map(([id]) => id)).toEqual(PARTS.secrets);
  });

  test('a new one includes the smaller ones within it', () => {
    const firing = (cards) => {
      const view = malatro.view(inRound(cards, { jokers: 'twins surfer decorator quartermaster' }));
      const { firing: effects } = malatro.preview(view, 'play 0 1 2 3 4');
      return idsOf(view.jokers.filter((_, slot) => effects[slot])).join(' ');
    };
    expect(COMBINATIONS.map(([, cards]) => firing(cards))).toEqual([
      'twins quartermaster',
      'twins surfer decorator',
      'twins surfer quartermaster',
    ]);
  });

  test('Chameleon lowers a score in the first edition, and says so, but not in the second', () => {
    const cards = 'KH KD 6H 6D 2D';
    expect(scoredInFirst(cards, ['matchmaker']).score).toBe(520);
    expect(scoredInFirst(cards, ['matchmaker', 'chameleon']).score).toBe(276);
    const warns = (edition) => say(jokerOf({ edition }, 'chameleon').text(0)).includes('Beware');
    expect([1, 2].map(warns)).toEqual([true, false]);
    const best = scored(cards, { jokers: 'matchmaker chameleon' });
    expect(best).toMatchObject({ combination: 'two-pair', score: 520 });
  });

  test('a lower combination of a high level is played in place of a higher one', () => {
    const best = scored('7S 7H 7D KS KH', { levels: { 'two-pair': 5 } });
    expect(best.combination).toBe('two-pair');
    expect(figures(best)).toBe('141 x 6');
  });
});
