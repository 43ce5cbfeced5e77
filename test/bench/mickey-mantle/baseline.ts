// A fixed yardstick. Never improve it, and never let the computers learn its ways.
import { movesIn, ownHand } from '../../../electron/games/mickey-mantle/view.ts';
import { cardOf, rankOf, suitOf } from '../../../shared/cards.ts';

const SIDES = [
  ['7', '6', '5', '4', '3', '2'],
  ['7', '8', '9', '10', 'J', 'Q', 'K'],
];

function linesOf(card) {
  return SIDES.filter((side) => side.includes(rankOf(card))).map((side) =>
    side.slice(side.indexOf(rankOf(card)) + 1).map((rank) => cardOf(rank, suitOf(card))),
  );
}

function scoreOf(card, hand) {
  let score = 0;
  for (const line of linesOf(card)) {
    const farthestHeld = line.findLastIndex((other) => hand.includes(other));
    line.forEach((other, place) => {
      if (!hand.includes(other)) score += place < farthestHeld ? 2 : -1;
    });
  }
  return score;
}

/** Hands are sorted by suit and then rank, which is the order that settles its ties. */
export function baselineMove(view) {
  const hand = ownHand(view);
  return movesIn(view).reduce((best, card) =>
    scoreOf(card, hand) > scoreOf(best, hand) ? card : best,
  );
}
