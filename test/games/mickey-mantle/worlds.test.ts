import { describe, expect, test } from 'vitest';
import { cardScore } from '../../../electron/games/mickey-mantle/bots/heuristic.ts';
import {
  has,
  masksOf,
  rankIndex,
  suitIndex,
} from '../../../electron/games/mickey-mantle/bots/masks.ts';
import { emptyWorld } from '../../../electron/games/mickey-mantle/bots/compact/deal.ts';
import { TEMPERATURE } from '../../../electron/games/mickey-mantle/bots/compact/tables.ts';
import { Worlds } from '../../../electron/games/mickey-mantle/bots/compact/worlds.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { Dice } from '../../../electron/games/search/dice.ts';
import { DECK, isCard } from '../../../shared/cards.ts';
import {
  after,
  position,
  statesAtCustomTables,
  statesOfRandomGames,
  under,
  viewToAct,
  wholeSuit,
} from './positions.ts';

const ASSUMED = { careless: 0.15, slip: 0.1 };

function guesses(view, count) {
  const worlds = new Worlds(view, ASSUMED, new Dice(1));
  return Array.from({ length: count }, () => {
    const world = emptyWorld(view.counts.length);
    worlds.next(world);
    return world;
  });
}

const holds = (world, seat, card) => has(world.hands[seat * 4 + suitIndex(card)], rankIndex(card));
const handsIn = (world) =>
  [...world.slips.keys()].map((seat) => DECK.filter((card) => holds(world, seat, card)));

/** The deal that these hands would have come from. */
function rewind({ first, history, house }, hands) {
  const playedBy = (seat) =>
    history.filter((move, turn) => isCard(move) && (first + turn) % hands.length === seat);
  const dealt = hands.map((hand, seat) =>
    DECK.filter((card) => [...hand, ...playedBy(seat)].includes(card)),
  );
  return { first, hands: dealt, history: [], house };
}

test('every guess replays by the real rules to the very same view', () => {
  const states = [...statesOfRandomGames(15), ...statesAtCustomTables()].filter(
    (_, index) => index % 11 === 0,
  );
  expect(states.filter((state) => state.history.includes('pass')).length).toBeGreaterThan(50);
  expect(states.filter((state) => state.history.includes('skip')).length).toBeGreaterThan(50);
  for (const view of states.map(viewToAct)) {
    for (const world of guesses(view, 3)) {
      const replayed = after(rewind(view, handsIn(world)), view.history.join(' '));
      expect(viewToAct(replayed)).toEqual({ ...view, match: null });
    }
  }
});

describe('guesses turn up as often as they explain the play', () => {
  function* everyDeal(hidden, room) {
    if (hidden.length === 0) yield room.map(() => []);
    for (const [seat, space] of room.entries()) {
      if (space === 0) continue;
      for (const hands of everyDeal(hidden.slice(1), room.with(seat, space - 1))) {
        yield hands.with(seat, [hidden[0], ...hands[seat]]);
      }
    }
  }

  /** The opponent model, worked out slowly through the real rules. */
  function likelihood(view, hands) {
    const careless = hands.map(() => ASSUMED.careless);
    const sensible = hands.map(() => 1 - ASSUMED.careless);
    let state = rewind(view, hands);
    for (const move of view.history) {
      const seat = game.toAct(state);
      const legal = game.legalMoves(state);
      if (!legal.includes(move)) return 0;
      if (legal.length > 1) {
        const [piles, hand] = [state.history, state.hands[seat]].map(masksOf);
        const appeal = (card) =>
          Math.exp(
            cardScore(piles[suitIndex(card)], hand[suitIndex(card)], rankIndex(card)) / TEMPERATURE,
          );
        const share = appeal(move) / legal.reduce((sum, card) => sum + appeal(card), 0);
        careless[seat] /= legal.length;
        sensible[seat] *= ASSUMED.slip / legal.length + (1 - ASSUMED.slip) * share;
      }
      state = after(state, move);
    }
    return hands.reduce((product, _, seat) => product * (careless[seat] + sensible[seat]), 1);
  }

  const hiddenIn = (state) => state.hands.toSpliced(game.toAct(state), 1).flat();
  const endings = statesOfRandomGames(12);

  test.each([2, 4, 6])('with %i cards hidden', (count) => {
    const states = endings.filter((state) => hiddenIn(state).length === count).slice(0, 8);
    expect(states).not.toEqual([]);
    for (const state of states) {
      const view = viewToAct(state);
      const deals = [...everyDeal(hiddenIn(state), view.counts.with(view.seat, 0))]
        .map((hands) => hands.with(view.seat, view.hands[view.seat]))
        .map((hands) => ({ hands, weight: likelihood(view, hands) }));
      const weightOf = (some) => some.reduce((sum, { weight }) => sum + weight, 0);

      const worlds = guesses(view, 6000);
      const seat = (view.seat + 1) % view.counts.length;
      for (const card of hiddenIn(state)) {
        const exact =
          weightOf(deals.filter(({ hands }) => hands[seat].includes(card))) / weightOf(deals);
        const guessed = worlds.filter((world) => holds(world, seat, card)).length / worlds.length;
        expect(guessed).toBeCloseTo(exact, 1);
      }
    }
  });
});

test('an opponent who plays at random is found out, and a sensible one is not', () => {
  const suspicion = [0, 0, 0];
  const deals = 10;
  for (let deal = 0; deal < deals; deal++) {
    let state = game.start({ computers: 2, first: 0 }, deal);
    for (let turn = 0; turn < 42; turn++) {
      const level = turn % 3 === 1 ? 'easy' : 'normal';
      state = after(state, game.chooseMove(viewToAct(state), level, 100 * deal + turn));
    }
    const worlds = guesses(viewToAct(state), 200);
    for (const seat of [1, 2]) {
      suspicion[seat] += worlds.filter((world) => world.slips[seat] === 1).length / worlds.length;
    }
  }
  expect(suspicion[1] / deals).toBeGreaterThan(2 * ASSUMED.careless);
  expect(suspicion[2] / deals).toBeLessThan(ASSUMED.careless / 2);
});

test('one who passes holds a card that fitted, and probably none that it leads to', () => {
  const down = `${wholeSuit('C')} ${wholeSuit('D')} 7S 6S 5S 4S 3S 2S AS 8S 9S 10S JS 7H pass skip`;
  const state = position(down, '8H 9H 10H JH QH KH AH QS', '6H KS', '5H 4H 3H 2H');
  const worlds = guesses(viewToAct(under({ passes: 3 }, state)), 1000);
  const share = (card) => worlds.filter((world) => holds(world, 1, card)).length / worlds.length;
  expect(share('6H')).toBe(1);
  // Its other card is one of five.
  expect(share('KS')).toBeGreaterThan(0.35);
  expect(share('2H')).toBeLessThan(0.15);
});
