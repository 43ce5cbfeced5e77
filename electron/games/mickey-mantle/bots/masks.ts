// The computers hold the cards of one suit as a mask of 13 bits, from the ace up to the king.
import { isCard, RANKS, rankOf, SUITS, suitOf, type Card } from '../../../../shared/cards.ts';
import type { Layout, Move } from '../../../../shared/games/mickey-mantle/types.ts';

export const ACE = RANKS.indexOf('A');
export const TWO = RANKS.indexOf('2');
export const SEVEN = RANKS.indexOf('7');
export const KING = RANKS.indexOf('K');
export const WHOLE_SUIT = (1 << RANKS.length) - 1;

/** Set in a pile's mask, above its cards, where an ace needs the 2. */
export const LOW_ACE = 1 << RANKS.length;

export const suitIndex = (card: Card) => SUITS.indexOf(suitOf(card));
export const rankIndex = (card: Card) => RANKS.indexOf(rankOf(card));

export const has = (mask: number, rank: number) => (mask & (1 << rank)) !== 0;

export function ranksIn(mask: number): number[] {
  const ranks = [];
  for (let rank = ACE; rank <= KING; rank++) if (has(mask, rank)) ranks.push(rank);
  return ranks;
}

/** A mask for each suit, of the cards among these moves. */
export function masksOf(moves: readonly Move[]): Int32Array {
  const masks = new Int32Array(SUITS.length);
  for (const card of moves.filter(isCard)) addCard(masks, suitIndex(card), rankIndex(card));
  return masks;
}

export function pilesOf({ history, house }: Layout): Int32Array {
  return masksOf(history).map((pile) => (house.aces === 'low' ? pile | LOW_ACE : pile));
}

export function addCard(masks: Int32Array, place: number, rank: number): void {
  masks[place] = (masks[place] ?? 0) | (1 << rank);
}

export function removeCard(masks: Int32Array, place: number, rank: number): void {
  masks[place] = (masks[place] ?? 0) & ~(1 << rank);
}

/** The cards that could be laid on a pile next. */
export function openOn(pile: number): number {
  if (!has(pile, SEVEN)) return 1 << SEVEN;
  const run = pile & WHOLE_SUIT & ~(1 << ACE);
  const aceByKing = has(pile, KING) && !(pile & LOW_ACE) ? 1 << ACE : 0;
  return ((run << 1) | (run >> 1) | aceByKing) & ~pile & WHOLE_SUIT;
}
