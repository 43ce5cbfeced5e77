import { deckOf } from '../../../shared/games/mille-bornes/table.ts';
import { milleBornes as game } from '../../../electron/games/mille-bornes/index.ts';
import { newCar, withCard } from '../../../electron/games/mille-bornes/car.ts';

export { game };

export const cards = (text) => text.split(' ').filter(Boolean);

/** The whole deck, less these cards. */
export function deckWithout(taken) {
  const rest = [...deckOf({})];
  for (const card of taken) {
    if (!rest.includes(card)) throw new Error(`The deck has no more of ${card}`);
    rest.splice(rest.indexOf(card), 1);
  }
  return rest;
}

export const SAFE_600 = 'roll 100 100 100 100 100 100';
export const FAST_600 = 'roll 200 200 100 100';

/**
 * A position with seat 0 to act. `car` and `theirCar` list the cards laid on each, in order.
 * Seat 0 has already drawn, unless `stage` says otherwise. Cards not named are discards.
 */
export function position(rules, parts) {
  const { hand = '', theirHand = '', car = '', theirCar = '', totals, ...rest } = parts;
  const { pile = '25 25 25 25', ...overrides } = rest;
  return {
    ...game.start({ rules, first: 0 }, 1),
    stage: 'play',
    hands: [cards(hand), cards(theirHand)],
    cars: [car, theirCar].map((laid) => cards(laid).reduce(withCard, newCar())),
    drawPile: cards(pile),
    discards: deckWithout([hand, theirHand, car, theirCar, pile].flatMap(cards)),
    finished: totals ? [{ points: totals, miles: [0, 0], coups: [0, 0] }] : [],
    ...overrides,
  };
}

export function after(state, ...moves) {
  return moves.reduce((current, move) => {
    const outcome = game.play(current, move);
    if (!outcome.ok) throw new Error(`${move} was refused: ${JSON.stringify(outcome.refusal)}`);
    return outcome.state;
  }, state);
}

export const carOf = (state, seat) => game.view(state, seat).cars[seat];

/** Every state of a match, with `choose(view, turn)` playing both seats. */
export function statesOf(options, deal, choose) {
  const states = [game.start(options, deal)];
  for (let state = states[0]; game.toAct(state) !== null; states.push(state)) {
    state = after(state, choose(game.view(state, game.toAct(state)), states.length));
  }
  return states;
}
