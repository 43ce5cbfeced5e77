import { describe, expect, test } from 'vitest';
import { contrast } from '../../../electron/games/mickey-mantle/bots/reason.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { explain } from '../../../renderer/games/mickey-mantle/words/reasons.ts';
import { DECK, suitOf } from '../../../shared/cards.ts';
import { fits } from '../../../shared/games/mickey-mantle/piles.ts';
import { position, statesAtCustomTables, viewToAct } from './positions.ts';

const seeing = (down, hand) => viewToAct(position(down, hand, 'KC', 'KD'));
const TO_KING = 'The 8♥ opens the way to your K♥, which waits for 4 cards from the others.';

test.each([
  ['7C 7H', '6C 8H KH', '8H', '6C', `${TO_KING} The 6♣ leads to no such card`],
  [
    '7C 7H',
    '4C 6C 8H KH',
    '8H',
    '6C',
    `${TO_KING} The 6♣ leads to your 4♣, which waits for only 1`,
  ],
  ['7H', '8H KH', '8H', 'pass', `${TO_KING} A pass would leave that way shut`],
  [
    '7H',
    '7C 8H 9H',
    '8H',
    '7C',
    'The 8♥ opens nothing for the others. The 7♣ would let them play the 6♣ and the 8♣',
  ],
  [
    '7H 6H 5H 4H',
    'AH 3H 8H',
    '3H',
    '8H',
    'The 3♥ opens the way to your A♥, which waits for 1 card from the others. The 8♥ leads to no such card',
  ],
  [
    '7H 6H 5H 4H',
    '3H 7S',
    '3H',
    '7S',
    'Keeping the 7♠ blocks 12 cards in other hands. Keeping the 3♥ would block only 1',
  ],
  [
    '7H 6H 5H 4H 3H 2H',
    'AH 8H 9H',
    '8H',
    'AH',
    'The 8♥ makes your 9♥ playable. The A♥ frees none of your cards',
  ],
  ['7H', '6H KS', 'pass', '6H', 'A pass keeps back the 6♥, which blocks 4 cards in other hands'],
  ['7H', '6H KS', '6H', 'pass', 'The 6♥ leaves you a card fewer, and keeps the pass for later'],
  ['7H', '6H', '6H', 'pass', 'The 6♥ is your last card, and a pass would keep you in'],
])('with %s down and %s in hand, %s beats %s', (down, hand, move, rival, sentence) => {
  expect(explain(contrast(seeing(down, hand), move, rival, true))).toBe(sentence);
});

test('where no fact speaks for a move, the reason claims only what the search found', () => {
  const reason = (isAhead) => explain(contrast(seeing('7C 7H', '6C 6H'), '6C', '6H', isAhead));
  expect(reason(true)).toMatch(/the 6♣ did better than the 6♥$/);
  expect(reason(false)).toMatch(/the 6♣ did as well as the 6♥$/);
});

test('advice sets its best move against its second', () => {
  const states = statesAtCustomTables().filter((state) => game.legalMoves(state).length > 2);
  for (const state of states.filter((_, place) => place % 40 === 0)) {
    const { choices, reason } = game.advise(viewToAct(state), 1, undefined, 0.02);
    const named = [reason.move ?? 'pass', reason.rival ?? 'pass'];
    expect(named).toEqual(choices.slice(0, 2).map(({ move }) => move));
  }
});

describe('what a reason claims is so, with every hand shown', () => {
  const cases = statesAtCustomTables().flatMap((state) => {
    const view = viewToAct(state);
    const moves = game.legalMoves(state);
    const own = state.hands[view.seat];
    const others = state.hands.toSpliced(view.seat, 1).flat();
    const rivalsOf = (move) => moves.filter((rival) => rival !== move);
    return moves.flatMap((move) =>
      rivalsOf(move).map((rival) => ({ ...contrast(view, move, rival, true), view, own, others })),
    );
  });
  const claiming = (wanted) => {
    const some = cases.filter(({ code }) => code === wanted);
    expect(some.length).toBeGreaterThan(10);
    return some;
  };

  const laying = (cards, { history, house }) => ({ history: [...history, ...cards], house });
  const gained = (cards, move, view) =>
    cards.filter((card) => !fits(card, view) && fits(card, laying([move], view))).sort();

  /** Those of these cards that can be laid, one after another. */
  function reachable(cards, layout) {
    const next = cards.filter((card) => !layout.history.includes(card) && fits(card, layout));
    return next.length === 0 ? [] : [...next, ...reachable(cards, laying(next, layout))];
  }

  function stuckWithout(gate, { view, others }) {
    const suit = DECK.filter((card) => suitOf(card) === suitOf(gate) && card !== gate);
    const reached = reachable(suit, view);
    return others.filter((card) => suit.includes(card) && !reached.includes(card)).length;
  }

  /** The fewest cards that the others must lay before this one can be, laying none of `barred`. */
  function waitOf(goal, { view, own, others }, barred) {
    const inSuit = (cards) =>
      cards.filter((card) => suitOf(card) === suitOf(goal) && card !== barred);
    for (let layouts = [view], wait = 0; layouts.length > 0; wait++) {
      const ownLaid = layouts.map((layout) => laying(reachable(inSuit(own), layout), layout));
      if (ownLaid.some(({ history }) => history.includes(goal))) return wait;
      const next = ownLaid.flatMap((layout) =>
        inSuit(others)
          .filter((card) => !layout.history.includes(card) && fits(card, layout))
          .map((card) => laying([card], layout)),
      );
      layouts = [...new Map(next.map((one) => [one.history.toSorted().join(), one])).values()];
    }
    return Infinity;
  }

  test('the card it leads to is held, waits so long, and has no shorter way', () => {
    for (const one of claiming('leads').filter((_, place) => place % 4 === 0)) {
      const { move, goal, rivalGoal, own } = one;
      expect(own).toContain(goal.card);
      expect(waitOf(goal.card, one)).toBe(goal.waits);
      expect(waitOf(goal.card, one, move)).toBeGreaterThanOrEqual(goal.waits);
      if (rivalGoal) expect(waitOf(rivalGoal.card, one)).toBeLessThan(goal.waits);
    }
  });

  test('the cards it opens are all that the others gain', () => {
    for (const { move, rival, opens, others, view } of claiming('opens-nothing')) {
      expect(gained(others, move, view)).toEqual([]);
      expect(gained(others, rival, view)).toEqual(opens.toSorted());
    }
  });

  test('so many cards can never go without the card that it keeps', () => {
    for (const one of [...claiming('blocks'), ...claiming('holds-back')]) {
      expect(stuckWithout(one.rival, one)).toBe(one.rivalBlocks);
      if (one.move) expect(stuckWithout(one.move, one)).toBe(one.blocks);
    }
  });

  test('the card it frees becomes playable, and the rival frees none', () => {
    for (const { move, rival, frees, own, view } of claiming('frees')) {
      expect(gained(own, move, view)).toContain(frees);
      expect(gained(own, rival, view)).toEqual([]);
    }
  });
});
