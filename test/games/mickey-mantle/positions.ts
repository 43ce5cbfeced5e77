import { chanceFor } from '../../../electron/games/chance.ts';
import { mickeyMantle as game } from '../../../electron/games/mickey-mantle/index.ts';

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

/** Every state of one game played at random, but the last. Odd deals have four seats. */
function statesOfRandomGame(deal) {
  const chance = chanceFor(deal, 'test');
  const states = [];
  let state = game.start({ computers: 2 + (deal % 2) }, deal);
  while (game.toAct(state) !== null) {
    states.push(state);
    state = after(state, chance.pick(game.legalMoves(state)));
  }
  return states;
}

export function statesOfRandomGames(count) {
  return Array.from({ length: count }, (_, deal) => statesOfRandomGame(deal)).flat();
}

/** Every card of a suit, in an order in which they can be played. */
export function wholeSuit(suit) {
  return '7_ 6_ 5_ 4_ 3_ 2_ A_ 8_ 9_ 10_ J_ Q_ K_'.replaceAll('_', suit);
}
