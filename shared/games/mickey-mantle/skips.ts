import { SUITS, type Card } from '../../cards.ts';
import { fits } from './piles.ts';
import type { View } from './types.ts';

/** The cards not yet played that a seat cannot hold, as they would have fitted when it skipped. */
export function ruledOut(seat: number, { first, counts, history, piles }: View): Card[] {
  const lastSkip = history.findLastIndex(
    (move, turn) => move === 'skip' && (first + turn) % counts.length === seat,
  );
  if (lastSkip < 0) return [];
  // A card that fits goes on fitting, so the latest skip tells all that the earlier ones did.
  const laidThen = history.slice(0, lastSkip);
  return SUITS.flatMap((suit) => piles[suit].open).filter((card) => fits(card, laidThen));
}
