import { RANKS, rankOf, suitOf, type Card, type Suit } from '../../../shared/cards.ts';
import type { Face } from '../../../shared/games/malatro/pieces.ts';
import type { Settings } from '../../../shared/settings.ts';

export type Order = Settings['handOrder'];

/** The colours alternate, so that neighbouring suits stand apart. */
export const SUIT_ORDER: readonly Suit[] = ['S', 'H', 'C', 'D'];
export const RANK_ORDER = [RANKS[0], ...RANKS.slice(1).reverse()];

function compare(a: Card, b: Card, order: Order): number {
  const byRank = RANK_ORDER.indexOf(rankOf(a)) - RANK_ORDER.indexOf(rankOf(b));
  const bySuit = SUIT_ORDER.indexOf(suitOf(a)) - SUIT_ORDER.indexOf(suitOf(b));
  return order === 'rank' ? byRank || bySuit : bySuit || byRank;
}

/** High cards first. Face-down cards come last, in the order drawn. */
export function sorted<Item extends { face: Face | null }>(cards: readonly Item[], order: Order) {
  return cards.toSorted(({ face: a }, { face: b }) =>
    a && b ? compare(a.card, b.card, order) : Number(!a) - Number(!b),
  );
}
