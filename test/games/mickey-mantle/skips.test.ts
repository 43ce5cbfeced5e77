import { expect, test } from 'vitest';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { ruledOut } from '../../../shared/games/mickey-mantle/skips.ts';
import { after, position, statesOfRandomGames } from './positions.ts';

test('a skip rules out what fitted then, until it is played', () => {
  const skipped = after(position('7C', 'KS', '6C 2H', '7D 3H'), 'skip');
  expect(ruledOut(0, game.view(skipped, 1))).toEqual(['6C', '8C', '7D', '7H', '7S']);
  expect(ruledOut(1, game.view(skipped, 1))).toEqual([]);

  // The 5♣, 6♦ and 8♦ have come open since, and may be in that hand.
  expect(ruledOut(0, game.view(after(skipped, '6C 7D'), 1))).toEqual(['8C', '7H', '7S']);
});

test('it is never wrong, and is the same with all hands shown or none', () => {
  let found = 0;
  for (const state of statesOfRandomGames(20)) {
    state.hands.forEach((hand, seat) => {
      const cards = ruledOut(seat, game.view(state, null));
      expect(cards.filter((card) => hand.includes(card))).toEqual([]);
      expect(ruledOut(seat, game.openView(state))).toEqual(cards);
      found += cards.length;
    });
  }
  expect(found).toBeGreaterThan(100);
});
