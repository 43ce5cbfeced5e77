import { describe, expect, test } from 'vitest';
import { after, FAST_600, game, position, positionAt } from './positions.ts';

const PILE = '25 25 25 25 50 50 50 50 roll roll roll roll repair repair';

describe.each(['easy', 'normal', 'expert'])('%s', (level) => {
  const choose = (state, style) => game.chooseMove(game.view(state, 0), level, 1, style);

  test('that always extends does so even when finishing would win', () => {
    const parts = { hand: '100 repair', car: FAST_600, pile: PILE, totals: [4500, 0] };
    const state = after(position('standard', parts), 'play 100');
    expect([choose(state), choose(state, 'always-extends')]).toEqual(['finish', 'extend']);
  });

  test('that hits first plays a Speed Limit before its own miles', () => {
    const parts = { hands: ['100 speed-limit'], cars: ['roll', 'roll 25', 'roll 200'], pile: PILE };
    expect(choose(positionAt({ rules: 'jamb', players: 3 }, parts), 'hits-first')).toBe(
      'play speed-limit on 2',
    );
  });

  test('that holds back keeps its trip safe', () => {
    const state = position('jamb', { hand: '75 200 200', car: 'roll', pile: PILE });
    expect(choose(state, 'holds-back')).not.toBe('play 200');
    expect(game.chooseMove(game.view(state, 0), 'normal', 1)).toBe('play 200');
  });
});
