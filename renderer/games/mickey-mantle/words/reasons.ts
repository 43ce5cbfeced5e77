import { cardLabel } from '../../../../shared/cards.ts';
import type { Reason } from '../../../../shared/games/mickey-mantle/types.ts';
import { t } from '../../../../shared/words/index.ts';
import { theCards } from './refusals.ts';

/** Why the coach likes a move, in a sentence. */
export function explain(reason: Reason): string {
  if (reason.code === 'only-move') {
    return reason.move === 'skip'
      ? t('mickey-mantle.reason.no-card')
      : t('mickey-mantle.reason.only-card', { card: cardLabel(reason.move) });
  }
  const { leadsTo, opens, keeps } = reason;
  const opening = opens.length > 0 ? 'opens' : 'nothing';
  return t('mickey-mantle.reason.best-card', {
    gain: leadsTo ? 'leads' : opening,
    cards: leadsTo ? cardLabel(leadsTo) : theCards(opens),
    keeps: keeps !== null,
    kept: keeps ? cardLabel(keeps.card) : '',
    blocks: keeps?.blocks ?? 0,
  });
}
