import { describe, expect, test } from 'vitest';
import { reasonFor } from '../../../electron/games/mickey-mantle/bots/reason.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { legalMovesOf } from '../../../shared/games/mickey-mantle/piles.ts';
import { explain } from '../../../renderer/games/mickey-mantle/words/reasons.ts';
import { DECK, suitOf } from '../../../shared/cards.ts';
import { position, statesOfRandomGames, viewToAct } from './positions.ts';

test.each([
  ['7C 7H', '6C 8H KH', '8H', 'Opens the way to your K♥ and keeps the 6♣ blocking four cards'],
  ['7H', '7C 8H 9H', '8H', 'Opens the way to your 9♥ and keeps the 7♣ blocking twelve cards'],
  [
    '7H 6H 5H 4H',
    'AH 3H 8H',
    '3H',
    'Opens the way to your A♥ and keeps the 8♥ blocking five cards',
  ],
  [
    '7H 6H 5H 4H',
    'AH 3H 8H',
    '8H',
    'Gives the others only the 9♥ for now and keeps the 3♥ blocking one card',
  ],
  [
    '7H 6H 5H 4H 3H 2H',
    'AH 7S',
    'AH',
    'Opens nothing for the others and keeps the 7♠ blocking twelve cards',
  ],
  ['7H 6H 5H 4H 3H 2H', 'AH 7S', '7S', 'Gives the others only the 6♠ and the 8♠ for now'],
  ['7H', '8H KS', '8H', 'The 8♥ is the only card you can play'],
  ['7H', 'KS', 'skip', 'You have no card to play'],
])('with %s down and %s in hand, %s: "%s"', (down, hand, move, sentence) => {
  expect(explain(reasonFor(viewToAct(position(down, hand, 'KC', 'KD')), move))).toBe(sentence);
});

describe('what a reason claims is so, with every hand shown', () => {
  const playable = (cards, down) =>
    legalMovesOf(cards, down).filter((move) => move !== 'skip' && !down.includes(move));

  /** Lays all that will go, round after round, and says in which round each card went. */
  function roundsToReach(down, cards) {
    const rounds = new Map();
    for (let round = 0; ; round++) {
      const next = playable(cards, [...down, ...rounds.keys()]);
      if (next.length === 0) return rounds;
      for (const card of next) rounds.set(card, round);
    }
  }

  const suitMates = (card) => DECK.filter((other) => suitOf(other) === suitOf(card));
  const cases = statesOfRandomGames(12)
    .filter((state) => game.legalMoves(state).length > 1)
    .flatMap((state) =>
      game.legalMoves(state).map((move) => ({
        move,
        reason: reasonFor(viewToAct(state), move),
        own: state.hands[game.toAct(state)],
        others: state.hands.toSpliced(game.toAct(state), 1).flat(),
        before: state.history,
        after: [...state.history, move],
      })),
    );
  const claiming = (fact) => {
    const some = cases.filter(({ reason }) => reason[fact]);
    expect(some.length).toBeGreaterThan(100);
    return some;
  };

  test('the card it leads to is held, and comes one step nearer', () => {
    for (const { reason, own, before, after } of claiming('leadsTo')) {
      const distance = (down) => roundsToReach(down, suitMates(reason.leadsTo)).get(reason.leadsTo);
      expect(own).toContain(reason.leadsTo);
      expect(distance(after)).toBe(distance(before) - 1);
    }
  });

  test('the cards it opens are all that the others gain', () => {
    for (const { reason, others, before, after } of claiming('opens')) {
      const gained = playable(others, after).filter(
        (card) => !playable(others, before).includes(card),
      );
      expect(reason.opens.toSorted()).toEqual(gained.toSorted());
    }
  });

  test('the card it keeps is playable, and that many cards can never go without it', () => {
    for (const { reason, own, others, after } of claiming('keeps')) {
      const { card, blocks } = reason.keeps;
      const suit = suitMates(card);
      const reached = roundsToReach(after, suit.toSpliced(suit.indexOf(card), 1));
      expect(playable(own, after)).toContain(card);
      expect(others.filter((other) => suit.includes(other) && !reached.has(other))).toHaveLength(
        blocks,
      );
    }
  });
});
