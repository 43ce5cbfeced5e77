import { DECK, RANKS, rankOf, suitOf, type Card, type Suit } from '../../../shared/cards.ts';
import type { Face } from '../../../shared/games/malatro/pieces.ts';

export const ACE_HIGH = 14;

/** The rank as a number from 2 to 14. Unlike chips, it tells a jack from a 10. */
export function heightOf({ card }: Face): number {
  return RANKS.indexOf(rankOf(card)) === 0 ? ACE_HIGH : RANKS.indexOf(rankOf(card)) + 1;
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
  const [keyA, keyB] = [faceKey(a), faceKey(b)];
  return heightOf(b) - heightOf(a) || Number(keyA > keyB) - Number(keyA < keyB);
}

export const STARTING_DECK: readonly Face[] = DECK.map(plainFace).sort(highToLow);
