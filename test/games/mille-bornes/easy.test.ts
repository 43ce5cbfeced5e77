import { describe, expect, test } from 'vitest';
import { after, FAST_600, game, position } from './positions.ts';

describe.each(['jamb', 'standard'])('%s', (rules) => {
  const viewOf = (parts) => game.view(position(rules, parts), 0);
  const easy = (seen) => game.chooseMove(seen, 'easy', 1);

  test.each([
    ['play extra-tank', { hand: 'driving-ace puncture-proof extra-tank right-of-way' }],
    ['play right-of-way', { hand: '100 right-of-way', car: FAST_600 }],
    ['play 100', { hand: '100 stop', car: FAST_600, theirCar: 'roll' }],
    ['play roll', { hand: 'out-of-gas roll', theirCar: 'roll' }],
    ['play flat-tire', { hand: '200 accident flat-tire stop', car: 'roll', theirCar: 'roll' }],
    ['play end-of-limit', { hand: '50 end-of-limit', car: 'roll speed-limit' }],
    ['play 200', { hand: '25 100 200 speed-limit', car: 'roll' }],
    ['play speed-limit', { hand: '25 speed-limit' }],
    ['discard 75', { hand: '25 25 75 100', car: `${FAST_600} 50 stop` }],
    ['discard 200', { hand: '25 25 200', car: 'roll 200 200 stop' }],
    ['discard accident', { hand: '25 25 accident', theirCar: 'driving-ace' }],
    ['discard roll', { hand: '25 25 roll', car: 'right-of-way accident' }],
    ['discard repair', { hand: '25 stop stop repair repair' }],
    ['discard 50', { hand: '50 75 gasoline' }],
  ])('Easy chooses %s from %j', (move, parts) => {
    expect(easy(viewOf(parts))).toBe(move);
  });

  test('Easy takes every coup and never extends', () => {
    const attacking = position(rules, {
      hand: 'stop',
      theirHand: 'right-of-way',
      theirCar: 'roll',
    });
    expect(easy(game.view(after(attacking, 'play stop'), 1))).toBe('coup');
    const closing = position(rules, { hand: '100 100 100 100', car: FAST_600 });
    expect(easy(game.view(after(closing, 'play 100'), 0))).toBe('finish');
  });

  test('Random Card plays if it can, and otherwise discards', () => {
    const picks = (parts) =>
      new Set(Array.from({ length: 40 }, (_, seed) => game.randomMove(viewOf(parts), seed)));
    expect(picks({ hand: '25 50 repair', car: 'roll' })).toEqual(new Set(['play 25', 'play 50']));
    expect(picks({ hand: '25 repair' })).toEqual(new Set(['discard 25', 'discard repair']));
  });
});
