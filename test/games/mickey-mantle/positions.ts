import { randomFor } from '../../../electron/games/random.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';
import { USUAL_HOUSE } from '../../../shared/games/mickey-mantle/options.ts';

export const cards = (text) => text.split(' ').filter(Boolean);

/** A game in which seat 0 is to move, with these cards down. The deck need not be whole. */
export function position(down, ...hands) {
  const history = cards(down);
  const seats = hands.length;
  return { first: (seats - (history.length % seats)) % seats, hands: hands.map(cards), history };
}

export function after(state, moves) {
  return cards(moves).reduce((current, move) => {
    const played = game.play(current, move);
    if (!played.ok) throw new Error(`${move} was refused: ${played.refusal.code}`);
    return played.state;
  }, state);
}

export const viewToAct = (state) => game.view(state, game.toAct(state));

/** The same position under house rules. */
export const under = (rules, state) => ({ ...state, house: { ...USUAL_HOUSE, ...rules } });

/** Every size of table, with each house rule on and off, and every two rules in every pairing. */
export const CUSTOM_TABLES = [
  { seats: 3, opening: '7D', aces: 'low', passes: 3, length: 'match' },
  { seats: 3 },
  { seats: 4, opening: '7D', length: 'match' },
  { seats: 4, aces: 'low', passes: 3 },
  { seats: 5, aces: 'low', length: 'match' },
  { seats: 5, opening: '7D', passes: 3 },
  { seats: 6, passes: 3, length: 'match' },
  { seats: 6, opening: '7D', aces: 'low' },
];

/** Every state of one game played at random, but the last. */
export function statesOfRandomGame(options, deal) {
  const random = randomFor(deal, 'test');
  const states = [];
  let state = game.start(options, deal);
  while (game.toAct(state) !== null) {
    states.push(state);
    state = after(state, random.pick(game.legalMoves(state)));
  }
  return states;
}

/** Odd deals have four seats. */
export function statesOfRandomGames(count) {
  const statesOf = (_, deal) => statesOfRandomGame({ computers: 2 + (deal % 2) }, deal);
  return Array.from({ length: count }, statesOf).flat();
}

/** Positions within a deal, from one game at each custom table. */
export function statesAtCustomTables() {
  return CUSTOM_TABLES.flatMap(statesOfRandomGame).filter((state) => !game.isAnyonesMove(state));
}

/** Every card of a suit, in an order in which they can be played. */
export function wholeSuit(suit) {
  return '7_ 6_ 5_ 4_ 3_ 2_ A_ 8_ 9_ 10_ J_ Q_ K_'.replaceAll('_', suit);
}
