import { type Card } from '../../../../shared/cards.ts';
import type { Refusal } from '../../../../shared/games/mickey-mantle/types.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { cardLabel } from '../../../words/cards.ts';

/** "the 6♠ or the 8♠" */
export function theCards(cards: readonly Card[], joiner?: 'or'): string {
  return listed(
    cards.map((card) => t('mickey-mantle.the-card', { card: cardLabel(card) })),
    joiner,
  );
}

export function refusalText(refusal: Refusal): string {
  if (!('card' in refusal)) return t(`mickey-mantle.refusal.${refusal.code}`);
  const needs = 'needs' in refusal ? theCards(refusal.needs, 'or') : '';
  return t(`mickey-mantle.refusal.${refusal.code}`, { card: cardLabel(refusal.card), needs });
}
