import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { matchChance } from '../../../electron/games/mickey-mantle/bots/outlook.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { LEVELS } from '../../../shared/contract.ts';
import { after, position, statesOfRandomGame, under, viewToAct, wholeSuit } from './positions.ts';

const choose = (state, level, style) => game.chooseMove(viewToAct(state), level, 1, style);
const chances = (state) =>
  Object.fromEntries(
    game
      .advise(viewToAct(state), 1, undefined, 0.1)
      .choices.map(({ move, chance }) => [move, chance]),
  );
const THREE_SUITS = ['C', 'D', 'S'].map(wholeSuit).join(' ');

// The published figures rest on these moves. Measure them again before changing the digest.
test('at the usual tables every level plays as it was measured', () => {
  const hash = createHash('sha256');
  for (let deal = 0; deal < 6; deal++) {
    let state = game.start({ computers: 2 + (deal % 2) }, deal);
    while (game.toAct(state) !== null) {
      const moves = LEVELS.map((level) => game.chooseMove(viewToAct(state), level, deal));
      hash.update(moves.join());
      state = after(state, moves[state.history.length % moves.length]);
    }
  }
  expect(hash.digest('hex').slice(0, 16)).toBe('b5e39c7489777a28');
});

describe('passes', () => {
  const holding = (hand) => under({ passes: 3 }, position('7H', hand, 'KC', 'KD'));

  test.each([
    ['passes rather than help only the others', '6H KS', 'pass'],
    ['plays toward its own card', '6H 2H', '6H'],
    ['never passes with a hand that waits for nobody', '6H', '6H'],
  ])('Normal %s', (_, hand, move) => {
    expect(choose(holding(hand), 'normal')).toBe(move);
  });

  test('Random Card plays a card', () => {
    const view = viewToAct(holding('6H 8H KS'));
    const moves = Array.from({ length: 30 }, (_, seed) => game.randomMove(view, seed));
    expect(new Set(moves)).toEqual(new Set(['6H', '8H']));
  });

  test('Expert passes to make another open the way first', () => {
    // Seat 2 has skipped, so seat 1 holds the queen and must play it. After the 4, the 3 could go out.
    const table = position(`${THREE_SUITS} 7H 8H 9H 10H 6H 5H JH skip`, '4H KH', 'QH 2H AH', '3H');
    const state = under({ passes: 3 }, table);
    expect(game.legalMoves(state)).toEqual(['4H', 'pass']);
    expect(choose(state, 'expert')).toBe('pass');
    expect(chances(state).pass).toBeGreaterThan(chances(state)['4H'] + 0.2);
  });
});

test('with low aces Normal goes down for its ace, not up', () => {
  const state = position('7H 8H 9H 10H JH', 'AH 6H QH', 'KC', 'KD');
  expect(choose(state, 'normal')).toBe('QH');
  expect(choose(under({ aces: 'low' }, state), 'normal')).toBe('6H');
});

test('one who holds back keeps a seven that Normal plays', () => {
  const state = position('7H', '7C 2C KC 6H 5H', 'KS', 'KD');
  expect(choose(state, 'normal')).toBe('7C');
  expect(choose(state, 'normal', 'holds-back')).toBe('6H');
  expect(choose(state, 'normal', 'hits-first')).toBe('7C');
});

describe('in a match', () => {
  // The ace wins the deal, with a card left to each of the others. The 4 lets one of them out.
  const deal = position(`${THREE_SUITS} 7H 8H 9H 10H JH QH KH 6H 5H`, 'AH 4H', '3H', '2H');
  const inMatch = (...left) => ({ ...deal, match: { seed: 1, firstSeat: 0, left } });

  test('the chance is that of winning or sharing the match, not the deal', () => {
    expect(chances(inMatch([1, 0, 2], [0, 0, 0]))).toEqual({ AH: 1, '4H': 0 });
    expect(chances(inMatch([2, 0, 2], [0, 0, 0]))).toEqual({ AH: 0, '4H': 0 });
    expect(chances(inMatch([0, 5, 5], [0, 0, 0]))).toEqual({ AH: 1, '4H': 1 });
    expect(game.advise(viewToAct(inMatch()), 1, undefined, 0.01).reason.inMatch).toBe(true);
  });

  test('a lead is worth less the more deals are to come', () => {
    const [late, early] = [1, 4].map((deals) => matchChance([0, 3, 3, 3, 3], 0, deals));
    expect(late).toBeGreaterThan(early);
    expect(early).toBeGreaterThan(1 / 5);
  });

  test('any seat and any level deals the next deal', () => {
    const view = game.view(after(inMatch(), 'AH skip skip 4H'), 2);
    expect(LEVELS.map((level) => game.chooseMove(view, level, 1))).toEqual([
      'next',
      'next',
      'next',
    ]);
    expect(game.advise(view, 1).choices).toMatchObject([{ move: 'next', cost: 0 }]);
  });
});

test('four times the effort halves the coach’s error', () => {
  const view = viewToAct(
    statesOfRandomGame({ seats: 5 }, 1).find((state) => game.legalMoves(state).length > 1),
  );
  const error = (effort) => game.advise(view, 1, undefined, effort).choices.at(-1).error;
  expect(error(1)).toBeGreaterThan(0.3 * error(0.25));
  expect(error(1)).toBeLessThan(0.75 * error(0.25));
});
