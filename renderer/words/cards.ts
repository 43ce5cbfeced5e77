import { cardLabel, DECK, rankOf, suitOf, type Card } from '../../shared/cards.ts';
import { t } from '../../shared/words/index.ts';

const BY_LABEL = new Map(DECK.map((card) => [cardLabel(card), card]));

/** "nine of spades" */
export function cardName(card: Card): string {
  return t('card.name', { rank: rankOf(card), suit: suitOf(card) });
}

/** Screen readers stumble over "9♠". */
export function spoken(text: string): string {
  return text.replace(/(?:10|[2-9AJQK])[♣♦♥♠]/g, (label) => {
    const card = BY_LABEL.get(label);
    return card ? cardName(card) : label;
  });
}
