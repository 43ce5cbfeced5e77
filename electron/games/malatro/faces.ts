import { DECK, RANKS, rankOf, suitOf, type Card, type Suit, SUITS } from '../../../shared/cards.ts';
import type { Face } from '../../../shared/games/malatro/pieces.ts';

export const ACE_HIGH = 14;

const HEIGHTS = new Map(
  DECK.map((card) => [card, rankOf(card) === 'A' ? ACE_HIGH : RANKS.indexOf(rankOf(card)) + 1]),
);

/** The rank as a number from 2 to 14. Unlike chips, it tells a jack from a 10. */
export function heightOf({ card }: Face): number {
  return HEIGHTS.get(card) ?? 0;
}

export function chipsOf(face: Face): number {
  const height = heightOf(face);
  return height === ACE_HIGH ? 11 : Math.min(height, 10);
}

export function hasSuit(face: Face, suit: Suit): boolean {
  return face.enhancement === 'wild' || suitOf(face.card) === suit;
}

export function plainFace(card: Card): Face {
  return { card, enhancement: null };
}

export function faceKey({ card, enhancement }: Face): string {
  return `${card} ${enhancement ?? ''}`;
}

/** The order of scoring. Ties are settled by the cards alone, never by their places in the hand. */
export function highToLow(a: Face, b: Face): number {
  const drop = heightOf(b) - heightOf(a);
  return drop || Number(faceKey(a) > faceKey(b)) - Number(faceKey(a) < faceKey(b));
}

export function inScoringOrder<Item extends { face: Face }>(cards: readonly Item[]): Item[] {
  return cards.toSorted((a, b) => highToLow(a.face, b.face));
}

/** Wild cards count for every suit. A tie goes to the suit that comes first. */
export function longestSuitIn(deck: readonly Face[]): { suit: Suit; length: number } {
  const suits = SUITS.map((suit) => ({
    suit,
    length: deck.filter((face) => hasSuit(face, suit)).length,
  }));
  return suits.reduce((most, one) => (one.length > most.length ? one : most));
}
