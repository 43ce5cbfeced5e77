import { describe, expect, test } from 'vitest';
import { malatro } from '../../../electron/games/malatro/index.ts';
import {
  after,
  DECK_CHANGES,
  eventOf,
  facesOf,
  holding,
  named,
  refusalOf,
  selling,
  shop,
} from './tables.ts';

const FULL_ROW = ['greedy', 'twins', 'maestro', 'host', 'candle'];
const idsOf = (things) => things.map(({ id }) => id);
const offersIn = (state) => malatro.view(state).run.shop.offers;

describe('blinds', () => {
  test('a Run starts dealt, with its ante in view', () => {
    const view = malatro.view(malatro.start({ mode: 'run' }, 1));
    expect(view).toMatchObject({
      phase: 'round',
      playsLeft: 4,
      discardsLeft: 3,
      money: 4,
      kickers: false,
    });
    expect(view.run.blinds.map(({ target, reward }) => [target, reward])).toEqual([
      [300, 3],
      [450, 4],
      [600, 5],
    ]);
    expect(view.run.blinds.map(({ boss }) => boss !== null)).toEqual([false, false, true]);
  });

  test.each([
    [4, [3, 3]],
    [14, [3, 3, 2]],
    [90, [3, 3, 5]],
  ])('holding $%i, the blind, unused plays and interest pay %j', (money, amounts) => {
    const state = after(holding('KS', [], { fixedTarget: 1, money }), 'play 0');
    expect(state.payout.lines.map(({ amount }) => amount)).toEqual(amounts);
    expect(state.money).toBe(amounts.reduce((sum, amount) => sum + amount, money));
  });

  test('the next round starts afresh from the whole deck, and Undo stops there', () => {
    const { state, events } = malatro.play(shop(), 'begin');
    expect(malatro.view(state)).toMatchObject({
      total: 0,
      target: 450,
      playsLeft: 4,
      pileCount: 44,
      played: [],
    });
    expect(events.filter(malatro.stopsUndo).map(({ type }) => type)).toEqual(['dealt']);
  });

  test('the 24th blind wins the Run', () => {
    let state = malatro.start({ mode: 'run', target: 1 }, 1);
    for (let blind = 1; blind < 24; blind++) state = after(state, 'play 0', 'begin');
    expect(malatro.result(state)).toMatchObject({ won: false, tallies: { runsWon: 0, ante: 8 } });
    expect(malatro.result(after(state, 'play 0'))).toMatchObject({
      won: true,
      tallies: { roundsWon: 24, runsWon: 1, ante: 8 },
    });
  });

  test('running out of cards loses', () => {
    expect(eventOf(holding('KS', [], { pile: [] }), 'discard 0', 'lost')).toBeDefined();
  });
});

describe('the shop', () => {
  const maestro = [{ kind: 'joker', id: 'maestro' }];

  test('a joker is bought once, and sold for half', () => {
    const bought = after(selling(maestro), 'buy 0');
    expect(bought).toMatchObject({ money: 41, jokers: [{ id: 'maestro' }] });
    expect(refusalOf(bought, 'buy 0').code).toBe('invalid-offer');
    expect(after(bought, 'sell 0')).toMatchObject({ money: 45, jokers: [] });
  });

  test('a level raises its combination', () => {
    const state = selling([{ kind: 'level', id: 'flush' }]);
    const view = malatro.view(after(state, 'buy 0'));
    expect(view.combinations.find(({ id }) => id === 'flush')).toMatchObject({
      level: 2,
      chips: 50,
      mult: 6,
    });
    expect(view.run.shop.offers).toEqual([{ ...offersIn(state)[0], sold: true }]);
  });

  test('a reroll costs $5, then $6, and $5 again in the next shop', () => {
    const state = after(shop(), 'reroll', 'reroll');
    expect(state.money).toBe(39);
    expect(idsOf(offersIn(state))).not.toEqual(idsOf(offersIn(shop())));
    const next = after({ ...state, fixedTarget: 1 }, 'begin', 'play 0');
    expect(malatro.view(next).run.shop.rerollCost).toBe(5);
  });

  test('never offers a joker that is owned, nor to thin a small deck', () => {
    let state = shop(FULL_ROW, { money: 1e6, deck: shop().deck.slice(0, 34) });
    for (let rerolls = 0; rerolls < 100; rerolls++) {
      state = after(state, 'reroll');
      expect(idsOf(offersIn(state)).filter((id) => [...FULL_ROW, 'bonfire'].includes(id))).toEqual(
        [],
      );
    }
  });

  test('jokers are reordered in the shop or in a round', () => {
    const state = after(shop(FULL_ROW), 'move 0 3', 'begin', 'move 4 0');
    expect(idsOf(state.jokers)).toEqual(['candle', 'twins', 'maestro', 'host', 'greedy']);
  });

  const chisel = selling([{ kind: 'change', id: 'chisel', cards: facesOf('AS KH 2C') }]);

  test.each([
    ['buy 0', { code: 'too-many-jokers', limit: 5 }, selling(maestro, FULL_ROW)],
    ['buy 0', { code: 'not-enough-money', price: 9, money: 8 }, selling(maestro, [], { money: 8 })],
    ['reroll', { code: 'not-enough-money', price: 5, money: 4 }, shop([], { money: 4 })],
    ['buy 1', { code: 'invalid-offer' }, selling(maestro)],
    ['buy 0 0', { code: 'invalid-pick', picks: 0 }, selling(maestro)],
    ['buy 0', { code: 'invalid-pick', picks: 2 }, chisel],
    ['buy 0 0 1 2', { code: 'invalid-pick', picks: 2 }, chisel],
    ['sell 5', { code: 'invalid-joker-index' }, shop(FULL_ROW)],
    ['move 1 1', { code: 'invalid-joker-index' }, shop(FULL_ROW)],
    ['sell 0', { code: 'wrong-phase', phase: 'round' }, holding('KS', FULL_ROW)],
    ['play 0', { code: 'wrong-phase', phase: 'shop' }, shop()],
  ])('"%s" is refused with %j', (move, refusal, state) => {
    expect(refusalOf(state, move)).toEqual(refusal);
  });
});

describe('changes to the deck', () => {
  const WORKED = [
    ['anvil', '0 1 3', 'AS:heavy KH:heavy 7D 2C:heavy'],
    ['torch', '2', 'AS KH:wild 7D:fiery 2C'],
    ['chisel', '0 2', 'AS:crystal KH:wild 7D:crystal 2C'],
    ['mooring', '3', 'AS KH:wild 7D 2C:anchored'],
    ['gold-leaf', '0', 'AS:gilded KH:wild 7D 2C'],
    ['wildflowers', '2 3', 'AS KH:wild 7D:wild 2C:wild'],
    ['club-dye', '0 1 2', 'AC KC:wild 7C 2C'],
    ['diamond-dye', '0', 'AD KH:wild 7D 2C'],
    ['heart-dye', '2 3', 'AS KH:wild 7H 2H'],
    ['spade-dye', '3', 'AS KH:wild 7D 2S'],
    ['promotion', '0 1 2', 'AH:wild 8D 2C 2S'],
    ['printing-press', '1', 'AS KH:wild KH:wild KH:wild 7D 2C'],
    ['bonfire', '0 2 3', 'KH:wild'],
  ];

  test.each(WORKED)('%s on places %s leaves %s', (id, picks, expected) => {
    const deck = facesOf('AS KH:wild 7D 2C');
    const state = after(
      selling([{ kind: 'change', id, cards: deck }], [], { deck }),
      `buy 0 ${picks}`,
    );
    expect(named(state.deck)).toBe(expected);
    const dealt = after(state, 'begin').hand.map(({ face }) => named([face]));
    expect(dealt.sort()).toEqual(expected.split(' ').sort());
  });

  test('each has a worked example above', () => {
    expect(idsOf(DECK_CHANGES)).toEqual(WORKED.map(([id]) => id));
  });

  test('only one of two twins is changed', () => {
    const state = selling([{ kind: 'change', id: 'torch', cards: facesOf('7D') }], [], {
      deck: facesOf('7D 7D'),
    });
    expect(named(after(state, 'buy 0 0').deck)).toBe('7D 7D:fiery');
  });

  test('a gilded card pays when it counts', () => {
    expect(after(holding('KS:gilded 2C:gilded'), 'play 0 1').money).toBe(6);
  });
});
