import { deckOf } from '../../../shared/games/mille-bornes/table.ts';
import { describe, expect, test } from 'vitest';
import { after, cards, deckWithout, game, position, SAFE_600 } from './positions.ts';

const handsOf = (state) => game.openView(state, 0).hands.map((hand) => hand.cards.join(' '));

test('the deck has 101 cards', () => {
  const count = (card) => deckOf({}).filter((one) => one === card).length;
  expect(deckOf({})).toHaveLength(101);
  expect(cards('25 50 75 100 200').map(count)).toEqual([10, 10, 10, 12, 4]);
  expect(cards('accident flat-tire out-of-gas stop speed-limit').map(count)).toEqual([
    2, 2, 2, 4, 3,
  ]);
  expect(cards('repair spare-tire gasoline roll end-of-limit').map(count)).toEqual([
    6, 6, 6, 14, 6,
  ]);
});

describe('a stacked deck is dealt one at a time from the first player', () => {
  const top = cards('25 roll 25 roll 50 roll 50 roll 75 roll 100 stop 200');
  const deck = [...top, ...deckWithout(top)];

  test('five each in JaMB', () => {
    const state = game.start({ rules: 'jamb', first: 0 }, 1, deck);
    expect(handsOf(state)).toEqual(['25 25 50 50 75', 'roll roll roll roll roll']);
    expect(game.openView(state, 0)).toMatchObject({ toAct: 0, drawCount: 91, nextDraw: '100' });
  });

  test('six each in Standard', () => {
    const state = game.start({ rules: 'standard', first: 1 }, 1, deck);
    expect(handsOf(state)).toEqual(['stop roll roll roll roll roll', '25 25 50 50 75 100']);
    expect(game.openView(state, 0)).toMatchObject({ toAct: 1, drawCount: 89, nextDraw: '200' });
  });
});

test('bad options and bad decks are named', () => {
  expect(() => game.start({ rules: 'house' }, 1)).toThrow('"jamb" or the "standard"');
  expect(() => game.start({ rules: 'jamb', first: 2 }, 1)).toThrow('first seat');
  expect(() => game.start({ rules: 'jamb' }, 1, deckOf({}).slice(1))).toThrow('101 cards');
});

describe.each(['jamb', 'standard'])('%s', (rules) => {
  const nextHand = (state) => {
    const { hands, cars, stage } = position(rules, { hand: '100', car: SAFE_600 });
    return after({ ...state, hands, cars, stage, turn: 0 }, 'play 100', 'finish', 'next');
  };

  test('the first player alternates, and each hand starts afresh', () => {
    const second = nextHand(game.start({ rules, first: 0 }, 7));
    expect(game.view(second, 0)).toMatchObject({
      handNumber: 2,
      toAct: 1,
      target: 700,
      history: [],
      discards: [],
    });
    expect(game.view(second, 0).sheet.hand).toEqual([0, 0]);
    expect(game.view(nextHand(second), 0)).toMatchObject({ handNumber: 3, toAct: 0 });
  });

  // A deal number must mean the same cards in every release: never update these.
  test('deal numbers keep their deals', () => {
    const described = (state) =>
      `seat ${game.toAct(state)} first: ${handsOf(state).join(' / ')} / ${state.drawPile.join(' ')}`;
    const firstHands = [1, 2, 3, 999_999].map((deal) => game.start({ rules }, deal));
    expect([...firstHands, nextHand(firstHands[0])].map(described)).toMatchSnapshot();
  });
});
