import { describe, expect, test } from 'vitest';
import { after, FAST_600, game, position, statesOf } from './positions.ts';
import { scoresOf } from '../scores.ts';

const LONG_PILE =
  '25 25 25 25 50 50 50 50 75 75 75 75 roll roll roll roll roll repair repair repair';
const HAZARDS_TO_COME = `${LONG_PILE} flat-tire flat-tire stop stop`;

describe.each(['jamb', 'standard'])('%s', (rules) => {
  describe.each(['normal', 'expert'])('%s', (level) => {
    const choose = (state) => game.chooseMove(game.view(state, game.toAct(state)), level, 1);
    const at = (parts) => position(rules, { theirHand: 'gasoline gasoline', ...parts });
    const on700 = (parts) => after(at({ car: FAST_600, pile: LONG_PILE, ...parts }), 'play 100');

    test('holds a safety while its hazard may come', () => {
      const parts = { hand: '100 75 puncture-proof', car: 'roll', pile: HAZARDS_TO_COME };
      expect(choose(at(parts))).not.toContain('puncture-proof');
    });

    test('takes a coup', () => {
      const parts = { hand: 'extra-tank', car: 'roll', theirHand: 'out-of-gas', turn: 1 };
      expect(choose(after(at(parts), 'play out-of-gas'))).toBe('coup');
    });

    test('discards the remedy whose hazards are gone, not the one it may need', () => {
      const parts = {
        hand: 'repair spare-tire',
        car: 'roll',
        pile: `${HAZARDS_TO_COME} 100 100 100 100 100 200 200`,
      };
      expect(choose(at(parts))).toBe('discard repair');
    });

    test('extends with the miles in hand and no hazard left', () => {
      expect(choose(on700({ hand: '100 100 100 100', theirCar: 'roll 25 accident' }))).toBe(
        'extend',
      );
    });

    test('finishes with an empty hand and the opponent close behind', () => {
      const theirs = { theirCar: `${FAST_600} 75`, pile: HAZARDS_TO_COME };
      expect(choose(on700({ hand: '100 repair', ...theirs }))).toBe('finish');
    });

    test('extends when finishing would lose the match', () => {
      const theirs = { theirCar: 'roll 100', totals: [3800, 4900] };
      expect(choose(on700({ hand: '100 repair', ...theirs }))).toBe('extend');
    });

    test('finishes when that wins the match', () => {
      const theirs = { theirCar: 'roll 25', totals: [4000, 4900], pile: HAZARDS_TO_COME };
      expect(choose(on700({ hand: '100 100 100 100', ...theirs }))).toBe('finish');
    });

    test('deals the next hand', () => {
      expect(choose(after(on700({ hand: '100' }), 'finish'))).toBe('next');
    });
  });

  test('Normal plays whole matches legally, and outscores Easy', () => {
    const levelOf = (seen) => (seen.seat === 0 ? 'normal' : 'easy');
    const leads = Array.from({ length: 60 }, (_, deal) => {
      const last = statesOf({ rules }, deal, (seen) => game.chooseMove(seen, levelOf(seen), 0)).at(
        -1,
      );
      return scoresOf['mille-bornes'](last)[0] - scoresOf['mille-bornes'](last)[1];
    });
    expect(leads.reduce((sum, lead) => sum + lead)).toBeGreaterThan(0);
  });
});
