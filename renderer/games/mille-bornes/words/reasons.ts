import type { Merit, Reason } from '../../../../shared/games/mille-bornes/types.ts';
import { t } from '../../../../shared/words/index.ts';
import { nameOf } from './cards.ts';

function meritOf(merit: Merit): string {
  switch (merit.code) {
    case 'only-move':
    case 'lifts-limit':
      return t(`mille-bornes.reason.${merit.code}`);
    case 'coup':
    case 'declines-coup':
      return t(`mille-bornes.reason.${merit.code}`, { safety: nameOf(merit.safety) });
    case 'reaches-target':
      return t('mille-bornes.reason.reaches-target', merit);
    case 'gains-miles':
      return t('mille-bornes.reason.gains-miles', merit);
    case 'gets-rolling':
    case 'extend':
      return t(`mille-bornes.reason.${merit.code}`, merit);
    case 'clears-hazard':
      return t('mille-bornes.reason.clears-hazard', { ...merit, hazard: nameOf(merit.hazard) });
    case 'hinders':
      return t('mille-bornes.reason.hinders', {
        slows: merit.card === 'speed-limit',
        milesLeft: merit.milesLeft,
        unseen: merit.remediesUnseen,
        remedy: nameOf(merit.remedy),
      });
    case 'protects':
      return t('mille-bornes.reason.protects', merit);
    case 'useless-card':
      return t(`mille-bornes.reason.useless.${merit.why}`, { card: nameOf(merit.card) });
    case 'spare-card':
      return t('mille-bornes.reason.spare-card', { ...merit, card: nameOf(merit.card) });
    case 'least-missed':
      return t('mille-bornes.reason.least-missed', { card: nameOf(merit.card) });
    case 'finish':
      return t('mille-bornes.reason.finish', merit);
  }
}

/** Why the coach likes a move. */
export function explain(why: Reason): string {
  const [reason, kept] = [meritOf(why), why.keepsForCoup];
  return kept ? t('mille-bornes.reason.and-keeps', { reason, safety: nameOf(kept) }) : reason;
}
