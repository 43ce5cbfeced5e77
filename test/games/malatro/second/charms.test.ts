import { describe, expect, test } from 'vitest';
import { malatro } from '../../../../electron/games/malatro/index.ts';
import { after, eventOf, named, refusalOf, STARTING_DECK } from '../tables.ts';
import { bothTargets, changesBy } from './measures.ts';
import { atBlind, beaten, inRound, inShop, lackingExamples, PARTS } from './runs.ts';

const HAND = 'AS KH:wild 7D 2C 3C';

/** The charm, the most cards that it takes, and what the deck gains in place of them. */
const CHANGES = [
  ['anvil', 3, 'AS:heavy KH:heavy 7D:heavy'],
  ['torch', 3, 'AS:fiery KH:fiery 7D:fiery'],
  ['chisel', 2, 'AS:crystal KH:crystal'],
  ['mooring', 2, 'AS:anchored KH:anchored'],
  ['gold-leaf', 2, 'AS:gilded KH:gilded'],
  ['wildflowers', 3, 'AS:wild KH:wild 7D:wild'],
  ['club-dye', 3, 'AC KC:wild 7C'],
  ['diamond-dye', 3, 'AD KD:wild 7D'],
  ['heart-dye', 3, 'AH KH:wild 7H'],
  ['spade-dye', 3, 'AS KS:wild 7S'],
  ['promotion', 3, '2S AH:wild 8D'],
  ['demotion', 3, 'KS QH:wild 6D'],
  ['coronation', 2, 'KS KH:wild'],
  ['printing-press', 1, 'AS AS AS'],
  ['bonfire', 3, ''],
  ['hall-of-mirrors', 1, 'AS AS AS AS AS'],
  ['wildfire', 5, ''],
  ['deep-frost', 5, 'AS:crystal KH:crystal 7D:crystal 2C:crystal 3C:crystal'],
];

const useOn = (count) => ['use 0', ...Array(count).keys()].join(' ');
const sorted = (...texts) => texts.join(' ').split(' ').filter(Boolean).sort();

test.each(CHANGES)('%s turns %i cards into "%s", in a round or a shop', (charms, most, made) => {
  const round = inRound(`${HAND} 4C`, { charms });
  const shop = inShop({ charms, cards: round.deck, laidOut: `${HAND} 4C` });
  const taken = HAND.split(' ').slice(0, most).join(' ');
  for (const state of [round, shop]) {
    const { deck, kit } = after(state, useOn(most));
    expect(sorted(named(deck), taken)).toEqual(sorted(named(state.deck), made));
    expect(kit.charms).toEqual([]);
    expect(refusalOf(state, useOn(most + 1))).toMatchObject({ picks: most });
  }
});

const money = (state) => state.money;
const rarities = (state) => malatro.view(state).jokers.map(({ rarity }) => rarity);
const finishes = ({ jokers }) => jokers.map(({ finish }) => finish ?? null);
const PLAYS_FLUSHES = { plays: { flush: 2, pair: 1 } };

/** The charm, what to look at once it is used in a round, and what is seen. */
const EFFECTS = [
  ['horseshoe', ({ playsLeft }) => playsLeft, 5],
  ['feather-duster', ({ discardsLeft }) => discardsLeft, 5],
  ['bribe', ({ bossId }) => bossId, null, { boss: 'rebel' }],
  ['notebook', ({ levels }) => [levels.flush, levels.pair], [1, 3], { played: ['flush', 'pair'] }],
  ['lantern', ({ levels }) => levels.flush, 2, PLAYS_FLUSHES],
  ['wishbone', money, 10, { money: 5 }],
  ['wishbone', money, 112, { money: 100 }],
  ['appraisal', money, 9, { money: 0, jokers: 'greedy twins maestro' }],
  ['calling-card', rarities, ['uncommon']],
  ['beeswax', finishes, ['minted', expect.any(String)], { jokers: 'greedy:minted twins' }],
  ['devils-bargain', rarities, ['rare']],
  ['midas-touch', money, 34, { money: 4 }],
  ['forbidden-book', ({ levels }) => levels.flush, 4, PLAYS_FLUSHES],
  ['comet', ({ levels }) => [...new Set(Object.values(levels))], [3]],
  ['black-mirror', finishes, ['minted', 'echoing', null], { jokers: 'greedy:minted twins host' }],
];

test.each(EFFECTS)('%s does its deed (%#)', (charms, look, expected, setUp = {}) => {
  expect(look(after(inRound(HAND, { charms, ...setUp }), 'use 0'))).toEqual(expected);
});

const COSTS = [
  ['devils-bargain', { blindPay: 2 }],
  ['midas-touch', { mostInterest: 0 }],
  ['forbidden-book', { discards: 2 }],
  ['comet', { hand: 7 }],
  ['black-mirror', bothTargets(1400)],
  ['hall-of-mirrors', { faceDown: '1 2' }],
  ['wildfire', { charmSlots: 1 }],
  ['deep-frost', { bossTarget: 1200 }],
];

test.each(COSTS)('%s costs %j for the rest of the Run', (id, expected) => {
  const state = inRound(HAND, { charms: id, jokers: 'twins' });
  const used = after(state, useOn(PARTS.charms.get(id).picks));
  expect(after(beaten(used), 'collect', 'begin').kit.lasting).toEqual([id]);
  expect(changesBy({ lasting: id })).toEqual(expected);
});

test('every charm has a worked example above, and so has every lasting cost', () => {
  const strong = [...PARTS.charms.values()].filter(({ cost }) => cost);
  expect(lackingExamples(PARTS.charms, CHANGES, EFFECTS)).toEqual([]);
  expect(lackingExamples(strong, COSTS)).toEqual([]);
});

describe('in a round', () => {
  const handOf = (state) => named(state.hand.map(({ face }) => face));

  test('a changed card stays in its place, and a burnt one is replaced', () => {
    const state = inRound(HAND, { charms: 'demotion bonfire' });
    expect(handOf(after(state, 'use 0 3'))).toMatch(/^AS KH:wild 7D AC 3C/);
    expect(after(state, 'use 1 0 1').hand).toHaveLength(8);
  });

  test.each([
    ['giant', 'target', 1000],
    ['curfew', 'playsLeft', 4],
    ['warden', 'discardsLeft', 3],
    ['pickpocket', 'hand', { length: 8 }],
    ['eclipse', 'unseen', { length: 44 }],
  ])('a bribe undoes what %s did to the %s', (boss, part, expected) => {
    const state = after(atBlind({ boss, charms: 'bribe' }), 'begin', 'use 0');
    expect(malatro.view(state)).toMatchObject({ [part]: expected });
  });

  test('a bribe wins at once if the target falls to the total', () => {
    const state = after(atBlind({ boss: 'giant', charms: 'bribe' }), 'begin');
    const { payout } = eventOf({ ...state, total: 1000 }, 'use 0', 'blind-beaten');
    expect(payout.lines[0]).toEqual({ source: 'boss', id: 'giant', amount: 5 });
  });

  test('a bribe leaves face down what the boss did not hide', () => {
    const state = atBlind({ boss: 'fog', jokers: 'juggler', charms: 'bribe' });
    const { hand } = after(state, 'begin', 'use 0');
    expect(hand.flatMap(({ faceDown }, place) => (faceDown ? place : []))).toEqual([0, 1]);
  });

  test('burning or copying cards does not change which draws are face down', () => {
    const backsAfter = (boss, charms, ...moves) =>
      after(atBlind({ boss, charms }), 'begin', ...moves).hand.flatMap(({ id, faceDown }) =>
        faceDown ? id + 1 : [],
      );
    expect(backsAfter('fog', 'bonfire', 'use 0 0 1 2')).toEqual([5, 10]);
    expect(backsAfter('fog', 'printing-press', 'use 0 0', 'discard 0 1')).toEqual([5, 10]);
  });
});

describe('a charm is refused', () => {
  const FULL_ROW = 'greedy twins maestro host candle';
  const smallest = STARTING_DECK.slice(0, 25);

  test.each([
    ['horseshoe', 'round-only', inShop({ charms: 'horseshoe' })],
    ['lantern', 'not-now', atBlind({ charms: 'lantern' })],
    ['bribe', 'no-effect', inRound(HAND, { charms: 'bribe' })],
    ['notebook', 'no-effect', inRound(HAND, { charms: 'notebook' })],
    ['wishbone', 'no-effect', inShop({ charms: 'wishbone', money: 0 })],
    ['beeswax', 'no-effect', inShop({ charms: 'beeswax', jokers: 'twins:minted' })],
    ['calling-card', 'no-room', inShop({ charms: 'calling-card', jokers: FULL_ROW })],
    ['bonfire', 'small-deck', inShop({ charms: 'bonfire', cards: smallest })],
  ])('%s for %s, as the view foretells', (_, obstacle, state) => {
    expect(refusalOf(state, 'use 0')).toMatchObject({ code: 'idle-charm', obstacle });
    expect(malatro.view(state).run.campaign.charms[0].obstacle).toBe(obstacle);
  });

  test.each([
    ['without cards', 'use 0', 3],
    ['on a face-down card', 'use 0 3 4', 3],
    ['on a card that is not there', 'use 0 8', 3],
    ['on one card twice', 'use 0 1 1', 3],
    ['with cards that it does not take', 'use 1 0', 0],
  ])('%s', (_, move, picks) => {
    const state = after(atBlind({ boss: 'fog', charms: 'torch horseshoe' }), 'begin');
    expect(refusalOf(state, move)).toMatchObject({ code: 'invalid-charm-cards', picks });
  });

  test('more cards than the deck can spare', () => {
    const state = inShop({ charms: 'bonfire', cards: STARTING_DECK.slice(0, 26) });
    expect(refusalOf(state, 'use 0 0 1')).toMatchObject({ picks: 1 });
    expect(after(state, 'use 0 0').deck).toHaveLength(25);
  });
});
