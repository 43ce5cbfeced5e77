import { PLAY_LIMIT } from '../../../../shared/games/malatro/pieces.ts';
import type { Refusal } from '../../../../shared/games/malatro/types.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { cardLabel } from '../../../words/cards.ts';
import { dollars } from './figures.ts';

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'too-many-cards':
    case 'too-many-jokers':
    case 'too-many-charms':
      return t(`malatro.refusal.${refusal.code}`, refusal);
    case 'invalid-play-size':
      return t('malatro.refusal.invalid-play-size', { size: refusal.size, limit: PLAY_LIMIT });
    case 'unknown-move':
    case 'wrong-phase':
      if (refusal.phase === 'over') return t('malatro.refusal.game-over');
      return t(`malatro.refusal.${refusal.code}.${refusal.phase}`);
    case 'duplicate-joker':
    case 'bound-joker':
      return t(`malatro.refusal.${refusal.code}`, { joker: refusal.name });
    case 'not-in-hand': {
      const card = cardLabel(refusal.card);
      if (refusal.enhancement === undefined) return t('malatro.refusal.not-in-hand', { card });
      const kind = t(`malatro.enhanced.${refusal.enhancement ?? 'plain'}`);
      return t('malatro.refusal.not-in-hand-as', { card, kind });
    }
    case 'like-cards': {
      const { card, enhancements } = refusal;
      const names = enhancements.map((kind) =>
        t('malatro.refusal.name-to-type', { card, kind: t(`malatro.enhanced.${kind}`) }),
      );
      return t('malatro.refusal.like-cards', { card: cardLabel(card), names: listed(names, 'or') });
    }
    case 'named-too-often':
      return t('malatro.refusal.named-too-often', { ...refusal, card: cardLabel(refusal.card) });
    case 'two-readings': {
      const { card, place } = refusal;
      return t('malatro.refusal.two-readings', { name: card, card: cardLabel(card), place });
    }
    case 'not-enough-money':
      return t('malatro.refusal.not-enough-money', {
        price: dollars(refusal.price),
        money: dollars(refusal.money),
      });
    case 'invalid-pick':
      return t('malatro.refusal.invalid-pick', refusal);
    case 'idle-charm':
      return t(`malatro.charms.obstacle.${refusal.obstacle}`, refusal);
    case 'invalid-charm-cards':
      return t('malatro.refusal.invalid-charm-cards', refusal);
    default:
      return t(`malatro.refusal.${refusal.code}`);
  }
}
