import { isDistance } from '../../../../shared/games/mille-bornes/cards.ts';
import type { Refusal } from '../../../../shared/games/mille-bornes/types.ts';
import { t } from '../../../../shared/words/index.ts';
import { nameOf } from './cards.ts';

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'needs-remedy':
      return t('mille-bornes.refusal.needs-remedy', {
        hazard: nameOf(refusal.hazard),
        remedy: nameOf(refusal.remedy),
      });
    case 'past-target':
      return t('mille-bornes.refusal.past-target', refusal);
    case 'nothing-to-remedy':
      return t('mille-bornes.refusal.nothing-to-remedy', {
        card: nameOf(refusal.card),
        hazard: nameOf(refusal.hazard),
      });
    case 'opponent-safe':
    case 'coup-on-offer':
      return t(`mille-bornes.refusal.${refusal.code}`, { safety: nameOf(refusal.safety) });
    case 'opponent-not-rolling':
    case 'not-in-hand':
      return t(`mille-bornes.refusal.${refusal.code}`, {
        card: nameOf(refusal.card),
        distance: isDistance(refusal.card),
      });
    case 'wrong-pile': {
      const zone = refusal.pile.replace('their-', '');
      return t('mille-bornes.refusal.wrong-pile', {
        card: nameOf(refusal.card),
        zone,
        theirs: zone !== refusal.pile,
      });
    }
    default:
      return t(`mille-bornes.refusal.${refusal.code}`);
  }
}
