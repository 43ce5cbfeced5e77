// What anyone can tell of a hand from its skips and passes.
import { isCard, SUITS, type Card } from '../../cards.ts';
import { fits } from './piles.ts';
import { seatOfTurn } from './turns.ts';
import type { View } from './types.ts';

function fittedAt(turn: number, { history, house }: View, cards: readonly Card[]): Card[] {
  const layout = { history: history.slice(0, turn), house };
  return cards.filter((card) => fits(card, layout));
}

const openCards = ({ piles }: View) => SUITS.flatMap((suit) => piles[suit].open);

/** The cards not yet played that a seat cannot hold, as they would have fitted when it skipped. */
export function ruledOut(seat: number, view: View): Card[] {
  // A card that fits goes on fitting, so the latest skip tells all that the earlier ones did.
  const lastSkip = view.history.findLastIndex(
    (move, turn) => move === 'skip' && seatOfTurn(turn, view) === seat,
  );
  return lastSkip < 0 ? [] : fittedAt(lastSkip, view, openCards(view));
}

/** The cards of which a seat must hold at least one, as it passed and has played none of them. */
export function heldBack(seat: number, view: View): Card[] {
  const { history } = view;
  const isOwn = (turn: number) => seatOfTurn(turn, view) === seat;
  const isExplained = (pass: number) => {
    const playedSince = history.filter((_, turn) => turn > pass && isOwn(turn));
    return fittedAt(pass, view, playedSince.filter(isCard)).length > 0;
  };
  // The earliest such pass had the fewest cards to choose from, so it tells the most.
  const pass = history.findIndex(
    (move, turn) => move === 'pass' && isOwn(turn) && !isExplained(turn),
  );
  if (pass < 0) return [];
  const lacks = ruledOut(seat, view);
  return fittedAt(pass, view, openCards(view)).filter((card) => !lacks.includes(card));
}
