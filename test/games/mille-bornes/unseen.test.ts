import { expect, test } from 'vitest';
import { CARDS } from '../../../shared/games/mille-bornes/cards.ts';
import { canReachExtension, unseenCounts } from '../../../shared/games/mille-bornes/unseen.ts';
import { game, position, statesOf } from './positions.ts';

const SAFE_700 = 'roll 100 100 100 100 100 100 100';
const FAST_700 = 'roll 200 200 100 100 100';

test('the unseen cards are those of the draw pile and the other hand, with cheats too', () => {
  const states = statesOf({ rules: 'standard' }, 1, (view, turn) =>
    game.chooseMove(view, 'easy', turn),
  );
  for (const state of states) {
    const hidden = [
      ...state.drawPile,
      ...state.hands[1],
      ...(state.turn === 1 ? [state.drawn] : []),
    ];
    const counts = CARDS.map((card) => [card, hidden.filter((one) => one === card).length]);
    expect(unseenCounts(game.view(state, 0))).toEqual(Object.fromEntries(counts));
    expect(unseenCounts(game.openView(state, 0))).toEqual(Object.fromEntries(counts));
  }
});

test.each([
  ['300 miles are in hand', { hand: '200 75 25', pile: '' }, true],
  ['too few miles are left', { hand: '100', pile: '75 75 25 stop stop stop' }, false],
  ['the miles do not make exactly 300', { hand: '200 75 75', pile: '' }, false],
  ['a third 200 would be needed', { car: FAST_700, hand: '200 100', pile: '' }, false],
  ['two draws would do', { hand: '100', pile: '100 100 stop stop' }, true],
  ['there is only one draw', { hand: '100', pile: '100 100 stop' }, false],
  ['a safety gives a second', { hand: '100 extra-tank', pile: '100 100 stop' }, true],
  [
    'for all the player knows, it is in the pile',
    { hand: '200', theirHand: '100', pile: 'stop stop' },
    true,
  ],
  [
    'a limit cannot be lifted',
    { car: `${SAFE_700} speed-limit`, hand: '200 100', pile: '' },
    false,
  ],
  [
    'a limit can be',
    { car: `${SAFE_700} speed-limit`, hand: '200 100 end-of-limit', pile: '' },
    true,
  ],
])('whether 1000 is in reach when %s', (_, parts, isInReach) => {
  const view = game.view(position('jamb', { car: SAFE_700, ...parts }), 0);
  expect(canReachExtension(view, view.cars[0])).toBe(isInReach);
});
