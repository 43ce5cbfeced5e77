import { deckOf } from '../../../shared/games/mille-bornes/table.ts';
import { milleBornes as game } from '../../../electron/games/mille-bornes/index.ts';
import { newCar, withCard } from '../../../electron/games/mille-bornes/car.ts';

export { game };

export const cards = (text) => text.split(' ').filter(Boolean);

/** The whole deck, less these cards. */
export function deckWithout(taken, table = {}) {
  const rest = deckOf(table);
  for (const card of taken) {
    if (!rest.includes(card)) throw new Error(`The deck has no more of ${card}`);
    rest.splice(rest.indexOf(card), 1);
  }
  return rest;
}

export const SAFE_600 = 'roll 100 100 100 100 100 100';
export const FAST_600 = 'roll 200 200 100 100';

/**
 * A position at any table, with seat 0 to act. `hands` is by seat, and `cars` lists the cards laid
 * on each car, in order. Seat 0 has already drawn, unless `stage` says otherwise. Cards not named
 * are discards.
 */
export function positionAt(options, parts) {
  const { hands = [], cars = [], pile = '25 25 25 25', totals, ...overrides } = parts;
  const dealt = game.start({ ...options, first: 0 }, 1);
  const lay = (car, card) => withCard(car, card, options);
  const none = dealt.cars.map(() => 0);
  return {
    ...dealt,
    stage: 'play',
    hands: dealt.hands.map((_, seat) => cards(hands[seat] ?? '')),
    cars: dealt.cars.map((_, car) => cards(cars[car] ?? '').reduce(lay, newCar())),
    drawPile: cards(pile),
    discards: deckWithout([...hands, ...cars, pile].flatMap(cards), options),
    finished: totals ? [{ points: totals, miles: none, coups: none }] : [],
    ...overrides,
  };
}

/** The same for two players. */
export function position(rules, parts) {
  const { hand = '', theirHand = '', car = '', theirCar = '', ...rest } = parts;
  return positionAt({ rules }, { hands: [hand, theirHand], cars: [car, theirCar], ...rest });
}

export function after(state, ...moves) {
  return moves.reduce((current, move) => {
    const outcome = game.play(current, move);
    if (!outcome.ok) throw new Error(`${move} was refused: ${JSON.stringify(outcome.refusal)}`);
    return outcome.state;
  }, state);
}

export const carOf = (state, seat) => game.view(state, seat).cars[seat];

/** Every state of a match, with `choose(view, turn)` playing every seat. */
export function statesOf(options, deal, choose) {
  const states = [game.start(options, deal)];
  for (let state = states[0]; game.toAct(state) !== null; states.push(state)) {
    state = after(state, choose(game.view(state, game.toAct(state)), states.length));
  }
  return states;
}
