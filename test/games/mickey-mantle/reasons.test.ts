import { describe, expect, test } from 'vitest';
import { contrast, factFor } from '../../../electron/games/mickey-mantle/bots/reason.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { explain } from '../../../renderer/games/mickey-mantle/words/reasons.ts';
import { DECK, suitOf } from '../../../shared/cards.ts';
import { fits } from '../../../shared/games/mickey-mantle/piles.ts';
import { choiceOf, isAsGoodAsBest } from '../../../shared/grades.ts';
import { position, statesAtCustomTables, viewToAct } from './positions.ts';

const seeing = (down, hand) => viewToAct(position(down, hand, 'KC', 'KD'));
const TO_KING = 'The 8♥ opens the way to your K♥, which waits for 4 cards from the others.';

test.each([
  ['7C 7H', '6C 8H KH', '8H', '6C', `${TO_KING} You have no card beyond the 6♣`],
  [
    '7C 7H',
    '4C 6C 8H KH',
    '8H',
    '6C',
    `${TO_KING} The 6♣ leads to your 4♣, which waits for only 1`,
  ],
  [
    '7S 7H',
    '8H KH 6S 5S 4S 3S 2S AS',
    '8H',
    '6S',
    `${TO_KING} The 6♠ can wait, since you hold every card from there to your A♠`,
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
    'The 3♥ opens the way to your A♥, which waits for 1 card from the others. The 8♥ can wait, since your A♥ is at least as near by the other end of its suit',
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
  expect(explain(factFor(seeing(down, hand), move, rival))).toBe(sentence);
});

describe('where the table shows nothing, a reason gives what the playouts saw', () => {
  const seen = seeing('7C 7H', '6C 6H KS');
  const reason = (leftovers) =>
    explain(contrast(seen, { move: '6C', chance: 0.4 }, { move: '6H', chance: 0.25 }, leftovers));

  test('the card that was left in hand', () => {
    const leftovers = (move, card) => (card === 'KS' ? { '6C': 0.1, '6H': 0.4 }[move] : 0);
    expect(reason(leftovers)).toBe(
      'After the 6♥, you were left holding the K♠ in 40% of the games played out. After the 6♣, it was 10%',
    );
  });

  test('or else the games won', () => {
    expect(reason(() => 0)).toBe(
      'After the 6♣, you won 40% of the games played out. After the 6♥, it was 25%',
    );
  });
});

test('advice sets its best move against the worse move that was played', () => {
  const states = statesAtCustomTables().filter((state) => game.legalMoves(state).length > 2);
  const faults = states
    .filter((_, place) => place % 12 === 0)
    .map((state) => {
      const played = game.legalMoves(state).at(-1);
      return { played, advice: game.advise(viewToAct(state), 1, played, 0.05) };
    })
    .filter(({ played, advice }) => !isAsGoodAsBest(choiceOf(advice, played), advice));
  expect(faults.length).toBeGreaterThan(5);
  for (const { played, advice } of faults) {
    expect(advice.reason).toMatchObject({ move: advice.choices[0].move, over: played });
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
      rivalsOf(move).map((rival) => ({ ...factFor(view, move, rival), view, own, others })),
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
      const { move, goal, otherGoal, own } = one;
      expect(own).toContain(goal.card);
      expect(waitOf(goal.card, one)).toBe(goal.waits);
      expect(waitOf(goal.card, one, move)).toBeGreaterThanOrEqual(goal.waits);
      if (otherGoal?.waits) expect(waitOf(otherGoal.card, one)).toBe(otherGoal.waits);
      expect(otherGoal?.waits ?? 0).toBeLessThan(goal.waits);
    }
  });

  test('what it says of a card that leads nowhere is so', () => {
    const idle = (why) => {
      const some = claiming('leads').filter(({ otherGoal }) => otherGoal?.why === why);
      expect(some.length, why).toBeGreaterThan(3);
      return some;
    };
    for (const { over, own, view } of idle('none')) {
      const suit = DECK.filter((card) => suitOf(card) === suitOf(over) && card !== over);
      const without = reachable(suit, view);
      expect(own.filter((card) => suit.includes(card) && !without.includes(card))).toEqual([]);
    }
    for (const one of idle('in-run')) expect(waitOf(one.otherGoal.card, one)).toBe(0);
    for (const one of idle('other-end')) {
      expect(waitOf(one.otherGoal.card, one, one.over)).toBe(waitOf(one.otherGoal.card, one));
    }
  });

  test('thousands of reasons are looked at', () => {
    expect(cases.filter(({ code }) => code).length).toBeGreaterThan(2000);
  });

  test('the cards it opens are all that the others gain', () => {
    for (const { move, over, opens, others, view } of claiming('opens-nothing')) {
      expect(gained(others, move, view)).toEqual([]);
      expect(gained(others, over, view)).toEqual(opens.toSorted());
    }
  });

  test('so many cards can never go without the card that it keeps', () => {
    for (const one of [...claiming('blocks'), ...claiming('holds-back')]) {
      expect(stuckWithout(one.over, one)).toBe(one.otherBlocks);
      if (one.move !== 'pass') expect(stuckWithout(one.move, one)).toBe(one.blocks);
    }
  });

  test('the card it frees becomes playable, and the rival frees none', () => {
    for (const { move, over, frees, own, view } of claiming('frees')) {
      expect(gained(own, move, view)).toContain(frees);
      expect(gained(own, over, view)).toEqual([]);
    }
  });
});
