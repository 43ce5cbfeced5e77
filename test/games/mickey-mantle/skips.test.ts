import { expect, test } from 'vitest';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { heldBack, ruledOut } from '../../../shared/games/mickey-mantle/skips.ts';
import { after, position, statesAtCustomTables, statesOfRandomGames, under } from './positions.ts';

test('a skip rules out what fitted then, until it is played', () => {
  const skipped = after(position('7C', 'KS', '6C 2H', '7D 3H'), 'skip');
  expect(ruledOut(0, game.view(skipped, 1))).toEqual(['6C', '8C', '7D', '7H', '7S']);
  expect(ruledOut(1, game.view(skipped, 1))).toEqual([]);

  // The 5♣, 6♦ and 8♦ have come open since, and may be in that hand.
  expect(ruledOut(0, game.view(after(skipped, '6C 7D'), 1))).toEqual(['8C', '7H', '7S']);
});

test('it is never wrong, and is the same with all hands shown or none', () => {
  let found = 0;
  for (const state of [
    ...statesOfRandomGames(6),
    ...statesAtCustomTables().filter((_, place) => place % 5 === 0),
  ]) {
    state.hands.forEach((hand, seat) => {
      const cards = ruledOut(seat, game.view(state, null));
      expect(cards.filter((card) => hand.includes(card))).toEqual([]);
      expect(ruledOut(seat, game.openView(state))).toEqual(cards);
      found += cards.length;
    });
  }
  expect(found).toBeGreaterThan(100);
});

test('a pass rules nothing out, and shows a card that fitted, until one is played', () => {
  const table = position('7C 7D 7H 7S', '6C KS', '8C 2H 2S', '8D 3H 3S');
  const passed = after(under({ passes: 3 }, table), 'pass 8C 8D');
  expect(ruledOut(0, game.view(passed, 1))).toEqual([]);
  // The 9♣ and 9♦ came open after the pass.
  expect(heldBack(0, game.view(passed, 1))).toEqual(['6C', '6D', '6H', '8H', '6S', '8S']);
  expect(heldBack(1, game.view(passed, 1))).toEqual([]);
  expect(heldBack(0, game.view(after(passed, '6C'), 1))).toEqual([]);
});

test('one of the cards that a pass shows is always in the hand', () => {
  const claims = statesAtCustomTables()
    .flatMap((state) => {
      const view = game.view(state, null);
      return state.hands.map((hand, seat) => ({ hand, cards: heldBack(seat, view) }));
    })
    .filter(({ cards }) => cards.length > 0);
  expect(claims.length).toBeGreaterThan(100);
  expect(claims.filter(({ hand, cards }) => !cards.some((card) => hand.includes(card)))).toEqual(
    [],
  );
});
