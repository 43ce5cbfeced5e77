import { cardOf, DECK, RANKS, rankOf, suitOf, type Card, type Suit } from '../../cards.ts';
import type { House } from './options.ts';
import type { Layout, Pile, Turn } from './types.ts';

const SEVEN = RANKS.indexOf('7');

/** The cards of which one must be down before this card can be. A seven needs none. */
export function neighboursNeeded(card: Card, { aces }: House): Card[] {
  const suit = suitOf(card);
  const rank = rankOf(card);
  if (rank === '7') return [];
  if (rank === 'A' && aces === 'either') return [cardOf('2', suit), cardOf('K', suit)];
  const place = RANKS.indexOf(rank);
  const towardSeven = place < SEVEN ? place + 1 : place - 1;
  return RANKS.slice(towardSeven, towardSeven + 1).map((inner) => cardOf(inner, suit));
}

/** Whether the seven of diamonds, and nothing else, must come next. */
export const awaitsOpening = ({ history, house }: Layout): boolean =>
  house.opening === '7D' && history.length === 0;

export function fits(card: Card, layout: Layout): boolean {
  if (awaitsOpening(layout)) return card === '7D';
  const needs = neighboursNeeded(card, layout.house);
  return needs.length === 0 || needs.some((neighbour) => layout.history.includes(neighbour));
}

export function legalTurns(hand: readonly Card[], layout: Layout, passesLeft: number): Turn[] {
  const playable = hand.filter((card) => fits(card, layout));
  if (playable.length === 0) return ['skip'];
  return passesLeft > 0 && !awaitsOpening(layout) ? [...playable, 'pass'] : playable;
}

export function pileOf(suit: Suit, layout: Layout): Pile {
  const { history } = layout;
  const suitCards = DECK.filter((card) => suitOf(card) === suit);
  const cards = suitCards.filter((card) => history.includes(card));
  const open = suitCards.filter((card) => !cards.includes(card) && fits(card, layout));

  // An ace stays where it was laid: by the king, if the 2 was not down at the time.
  const ace = cardOf('A', suit);
  const aceTurn = history.indexOf(ace);
  const liesByKing = aceTurn >= 0 && !history.slice(0, aceTurn).includes(cardOf('2', suit));
  return { cards: liesByKing ? [...cards.slice(1), ace] : cards, open };
}
