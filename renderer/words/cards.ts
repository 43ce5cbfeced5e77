import {
  DECK,
  isLettered,
  rankOf,
  SUIT_SYMBOLS,
  suitOf,
  type Card,
  type Rank,
} from '../../shared/cards.ts';
import { t } from '../../shared/words/index.ts';

/** What `cardLabel` may give, in any language. */
export const CARD_LABEL = /((?:10|[1-9A-Z])[♣♦♥♠])/g;

/** What a card has in its corner: a French queen has a D. */
export function rankIndex(rank: Rank): string {
  return isLettered(rank) ? t(`index.${rank}`) : rank;
}

/** "9♠" */
export function cardLabel(card: Card): string {
  return rankIndex(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];
}

const cardLabelled = (label: string) => DECK.find((card) => cardLabel(card) === label);

/** "nine of spades" */
export function cardName(card: Card): string {
  return t('card.name', { rank: rankOf(card), suit: suitOf(card) });
}

/** Screen readers stumble over "9♠". */
export function spoken(text: string): string {
  return text.replace(CARD_LABEL, (label) => {
    const card = cardLabelled(label);
    return card ? cardName(card) : label;
  });
}
