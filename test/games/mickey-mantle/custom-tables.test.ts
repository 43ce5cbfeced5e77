import { describe, expect, test } from 'vitest';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { DECK } from '../../../shared/cards.ts';
import { mickeyMantleInfo as info } from '../../../shared/games/mickey-mantle/info.ts';
import { after, cards, position, statesOfRandomGame, under } from './positions.ts';
import { scoresOf } from '../scores.ts';

const counts = (state) => game.view(state, null).counts;
const refusal = (state, move) => game.play(state, move).refusal;

test.each([
  [{ seats: 3, first: 1 }, [17, 18, 17]],
  [{ seats: 4, first: 1 }, [13, 13, 13, 13]],
  [{ seats: 5, first: 4 }, [11, 10, 10, 10, 11]],
  [{ seats: 6, first: 3 }, [9, 8, 8, 9, 9, 9]],
])('%j deals %j, and the first seat moves first', (options, expected) => {
  const state = game.start(options, 1);
  expect(scoresOf['mickey-mantle'](state)).toEqual(expected);
  expect(game.toAct(state)).toBe(options.first);
});

test('a deal number gives the same cards at a custom table as at the usual one', () => {
  const usual = game.start({ computers: 3 }, 9);
  expect(Object.keys(usual)).toEqual(['first', 'hands', 'history']);
  expect(game.start({ seats: 4, passes: 3, length: 'match' }, 9)).toMatchObject(usual);
});

test.each([
  [{ seats: 2 }, '3 to 6 seats'],
  [{ seats: 7 }, '3 to 6 seats'],
  [{ seats: '5' }, '3 to 6 seats'],
  [{ seats: 5, first: 5 }, 'not at the table'],
  [{ seats: 4, opening: '7C' }, '"any" or "7D"'],
  [{ seats: 4, aces: 'high' }, '"either" or "low"'],
  [{ seats: 4, passes: 2 }, '0 or 3 passes'],
  [{ seats: 4, length: 'rubber' }, '"deal" or "match"'],
  [{ seats: 4, computers: 3 }, 'not both'],
  [{ computers: 3, passes: 3 }, 'need "seats"'],
])('%j is refused', (options, message) => {
  expect(() => game.start(options, 1)).toThrow(message);
});

test.each([
  [{ computers: 2 }, '3-seats'],
  [{ computers: 4 }, '4-seats'],
  [{ seats: 4, aces: 'either', passes: 0 }, '4-seats+custom-table'],
  [{ seats: 6 }, '6-seats'],
  [{ seats: 5, length: 'match', aces: 'low' }, '5-seats+match+low-aces'],
  [{ seats: 3, opening: '7D', passes: 3 }, '3-seats+diamond-opening+passes'],
])('%j is counted under %s', (options, variant) => {
  expect(info.variant(options)).toBe(variant);
});

describe('the seven of diamonds opens', () => {
  // It is the 20th card, so from seat 1 it falls to seat 0, as do the 5♣ and the 10♣.
  const state = game.start({ seats: 5, first: 1, opening: '7D', passes: 3 }, 1, DECK);

  test('its holder moves first, though the deal began elsewhere', () => {
    expect(counts(state)).toEqual([10, 11, 11, 10, 10]);
    expect(game.toAct(state)).toBe(0);
    expect(game.legalMoves(state)).toEqual(['7D']);
  });

  test('nothing else will do, not another seven nor a pass', () => {
    const holder = under({ opening: '7D', passes: 3 }, position('', '7C 7D', '7H', '7S'));
    for (const move of ['7C', 'pass', 'skip']) {
      expect(refusal(holder, move)).toEqual({ code: 'must-open' });
    }
    expect(game.view(holder, 0).piles.C.open).toEqual([]);
  });

  test('play goes on from its holder, and any seven may follow', () => {
    expect(game.toAct(after(state, '7D'))).toBe(1);
    expect(game.legalMoves(after(state, '7D pass'))).toContain('7C');
  });
});

describe('a low ace', () => {
  const holdingAce = (down) => under({ aces: 'low' }, position(down, 'AH', 'KC', 'KD'));

  test('does not follow the king', () => {
    const state = holdingAce('7H 8H 9H 10H JH QH KH');
    expect(game.legalMoves(state)).toEqual(['skip']);
    expect(refusal(state, 'AH')).toEqual({ code: 'needs-neighbour', card: 'AH', needs: ['2H'] });
    expect(game.view(state, 0).piles.H.open).toEqual(['6H']);
  });

  test('follows the 2', () => {
    expect(game.legalMoves(holdingAce('7H 6H 5H 4H 3H 2H'))).toEqual(['AH']);
  });
});

describe('passes', () => {
  const table = position('7H', '8H KS', 'KC', 'KD');
  const state = under({ passes: 3 }, table);

  test('a player who could play may pass, and everyone sees that it was a choice', () => {
    expect(game.legalMoves(state)).toEqual(['8H', 'pass']);
    expect(game.routineMove(state)).toBeNull();
    expect(refusal(state, 'skip')).toEqual({ code: 'play-or-pass' });

    const played = game.play(state, 'pass');
    expect(played.events).toEqual([{ type: 'passed', seat: 0, passesLeft: 2 }]);
    expect(game.view(played.state, null)).toMatchObject({
      toAct: 1,
      counts: [2, 1, 1],
      history: ['7H', 'pass'],
      passesLeft: [2, 3, 3],
    });
  });

  test('a player who cannot play skips, at no cost', () => {
    const stuck = after(state, 'pass');
    expect(game.legalMoves(stuck)).toEqual(['skip']);
    expect(refusal(stuck, 'pass')).toEqual({ code: 'nothing-to-hold-back' });
    expect(game.view(after(stuck, 'skip'), 0).passesLeft).toEqual([2, 3, 3]);
  });

  test('there is no fourth', () => {
    const spent = after(state, 'pass skip skip '.repeat(3));
    expect(game.legalMoves(spent)).toEqual(['8H']);
    expect(refusal(spent, 'pass')).toEqual({ code: 'no-passes-left' });
    expect(refusal(spent, 'skip')).toEqual({ code: 'must-play' });
  });

  test('there are none without the rule', () => {
    expect(refusal(table, 'pass')).toEqual({ code: 'no-passes' });
  });
});

describe('a match', () => {
  /** Seat 0 is about to go out, leaving two cards to seat 1 and one to seat 2. */
  const ending = (...left) => ({
    ...under({ passes: 3 }, position('7H pass', '8H', 'KC KS', 'KD')),
    match: { seed: 1, firstSeat: 2, left },
  });

  test('scores a deal when it ends, and waits for seat 0 to say "next"', () => {
    expect(scoresOf['mickey-mantle'](ending())).toEqual([0, 0, 0]);
    expect(refusal(ending(), 'next')).toEqual({ code: 'deal-not-over' });

    const { state, events } = game.play(ending(), '8H');
    expect(events.at(-1)).toEqual({ type: 'deal-ended', seat: 0, deal: 1 });
    expect(events.map(game.stopsUndo)).toEqual([false, true]);
    expect(scoresOf['mickey-mantle'](state)).toEqual([0, 2, 1]);
    expect([game.toAct(state), game.legalMoves(state)]).toEqual([0, ['next']]);
    expect([ending(), state].map(game.isAnyonesMove)).toEqual([false, true]);
    expect(refusal(state, 'skip')).toEqual({ code: 'deal-over' });
    expect(game.result(state).won).toBe(false);
  });

  test('deals afresh from the next seat, with all passes restored', () => {
    const { state, events } = game.play(after(ending(), '8H'), 'next');
    expect(events).toEqual([{ type: 'dealt', seat: 0, deal: 2 }]);
    expect(events.map(game.stopsUndo)).toEqual([true]);
    expect(game.view(state, null)).toMatchObject({
      toAct: 0,
      counts: [18, 17, 17],
      history: [],
      passesLeft: [3, 3, 3],
      match: { deal: 2, totals: [0, 2, 1] },
    });
  });

  test('goes to the lowest total, whoever went out last', () => {
    const { state, events } = game.play(ending([5, 0, 3], [2, 1, 0]), '8H');
    expect(events.at(-1)).toEqual({ type: 'match-ended', winners: [1] });
    expect([game.toAct(state), scoresOf['mickey-mantle'](state)]).toEqual([null, [7, 3, 4]]);
    expect(game.result(state, 0)).toEqual({ won: false, score: 7, tallies: {} });
    expect(game.result(state, 1)).toEqual({ won: true, score: 3, tallies: {} });
    expect(refusal(state, 'next')).toEqual({ code: 'game-over' });
  });

  test('is shared on a tie', () => {
    const end = after(ending([2, 0, 3], [1, 1, 0]), '8H');
    expect(scoresOf['mickey-mantle'](end)).toEqual([3, 3, 4]);
    expect([0, 1, 2].map((seat) => game.result(end, seat).won)).toEqual([true, true, false]);
  });

  test('given up, counts the cards in hand too', () => {
    expect(game.result(ending([0, 4, 3]), 1)).toMatchObject({ won: false, score: 6 });
  });

  test.each([3, 4, 5, 6])(
    'of %i seats has as many deals, each dealt from the next seat',
    (seats) => {
      const options = { seats, first: 2, opening: '7D', length: 'match' };
      const deals = statesOfRandomGame(options, 1).filter(({ history }) => history.length === 0);
      expect(deals).toHaveLength(seats);
      expect(new Set(deals.map(({ hands }) => hands.toSorted().join())).size).toBe(seats);
      deals.forEach((state, deal) => {
        const fromFirst = counts(state).map((_, step, all) => all[(2 + deal + step) % seats]);
        expect(fromFirst).toEqual(counts(game.start({ seats, first: 0 }, 1)));
        expect(state.hands[game.toAct(state)]).toContain('7D');
      });
    },
  );

  test('takes a stacked deck for its first deal only', () => {
    const start = game.start({ seats: 4, first: 0, length: 'match' }, 1, DECK);
    expect(start.hands[0].slice(0, 4)).toEqual(cards('AC 5C 9C KC'));
    let state = start;
    while (!game.isAnyonesMove(state)) state = after(state, game.legalMoves(state)[0]);
    expect(after(state, 'next').hands).not.toContainEqual(start.hands[0]);
  });
});
