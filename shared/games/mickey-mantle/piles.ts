import { cardOf, DECK, RANKS, rankOf, suitOf } from '../../cards.ts';
import type { Card, Suit } from '../../cards.ts';
import type { Move, Pile } from './types.ts';

const SEVEN = RANKS.indexOf('7');

/** The cards of which one must be down before this card can be. A seven needs none. */
export function neighboursNeeded(card: Card): Card[] {
  const suit = suitOf(card);
  const rank = rankOf(card);
  if (rank === '7') return [];
  if (rank === 'A') return [cardOf('2', suit), cardOf('K', suit)];
  const place = RANKS.indexOf(rank);
  const towardSeven = place < SEVEN ? place + 1 : place - 1;
  return RANKS.slice(towardSeven, towardSeven + 1).map((inner) => cardOf(inner, suit));
}

export function fits(card: Card, history: readonly Move[]): boolean {
  const needs = neighboursNeeded(card);
  return needs.length === 0 || needs.some((neighbour) => history.includes(neighbour));
}

export function legalMovesOf(hand: readonly Card[], history: readonly Move[]): Move[] {
  const playable = hand.filter((card) => fits(card, history));
  return playable.length > 0 ? playable : ['skip'];
}

export function pileOf(suit: Suit, history: readonly Move[]): Pile {
  const suitCards = DECK.filter((card) => suitOf(card) === suit);
  const cards = suitCards.filter((card) => history.includes(card));
  const open = suitCards.filter((card) => !cards.includes(card) && fits(card, history));

  // An ace stays where it was laid: by the king, if the 2 was not down at the time.
  const ace = cardOf('A', suit);
  const aceTurn = history.indexOf(ace);
  const liesByKing = aceTurn >= 0 && !history.slice(0, aceTurn).includes(cardOf('2', suit));
  return { cards: liesByKing ? [...cards.slice(1), ace] : cards, open };
}
