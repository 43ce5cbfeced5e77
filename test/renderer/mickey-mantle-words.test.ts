import { expect, test } from 'vitest';
import { mickeyMantle as game } from '../../electron/games/mickey-mantle/index.ts';
import { words } from '../../renderer/games/mickey-mantle/words/index.ts';
import { after, position, under } from '../games/mickey-mantle/positions.ts';

/** Seat 0 goes out next, and leaves two cards to seat 1 and one to seat 2. */
const inMatch = (...left) => ({
  ...under({ passes: 3 }, position('7H pass', '8H', 'KC KS', 'KD')),
  match: { seed: 1, firstSeat: 0, left },
});

test.each([
  [[0, 1, 1], 'You win the match!'],
  [[2, 0, 3], 'You share the match with West!'],
  [[5, 0, 3], 'West wins the match'],
  [[5, 0, 1], 'West and East share the match'],
])('a match that stood at %j ends with "%s"', (totals, headline) => {
  const end = after(inMatch(totals, [0, 0, 0]), '8H');
  expect(words.ending(game.view(end, 0))).toBe(headline);
});

test('the score is read out with the passes and the totals', () => {
  expect(words.readOut.score(game.view(inMatch([2, 0, 3]), 0))).toBe(
    'You: 1 card and 3 passes. West: 2 cards and 3 passes. East: 1 card and 2 passes. ' +
      'Deal 2 of 3. Totals: West 0, You 2 and East 3.',
  );
});
