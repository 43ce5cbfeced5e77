import { isDistance, type Card } from '../../../../shared/games/mille-bornes/cards.ts';
import type { Refusal } from '../../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../../shared/games/mille-bornes/notation.ts';
import { termsOf, listed, t } from '../../../../shared/words/index.ts';
import { nameOf } from './cards.ts';
import { colourName } from './names.ts';

/** With three cars, a refusal says which was aimed at. */
const aimedAt = ({ car }: { car?: CarNumber }) => ({
  named: car !== undefined,
  colour: car === undefined ? '' : colourName(car),
});

/** "“stop on red” or “stop on green”" */
function waysToAim(card: Card, cars: CarNumber[]): string {
  const on = termsOf('mille-bornes')?.words.on?.[0] ?? 'on';
  const moves = cars.map((car) => [nameOf(card), on, colourName(car)].join(' ').toLowerCase());
  return listed(
    moves.map((move) => t('mille-bornes.aim.typed', { move })),
    'or',
  );
}

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'unknown-move':
      return refusal.awaited
        ? t('mille-bornes.refusal.unknown-move.awaited', { advice: refusalText(refusal.awaited) })
        : t('mille-bornes.refusal.unknown-move');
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
      return t('mille-bornes.refusal.opponent-safe', {
        ...aimedAt(refusal),
        safety: nameOf(refusal.safety),
      });
    case 'opponent-not-rolling':
    case 'already-limited':
      return t(`mille-bornes.refusal.${refusal.code}`, {
        ...aimedAt(refusal),
        card: nameOf(refusal.card),
      });
    case 'coup-on-offer':
    case 'coup-or-pass':
      return t(`mille-bornes.refusal.${refusal.code}`, { safety: nameOf(refusal.safety) });
    case 'choose-car':
      return t('mille-bornes.refusal.choose-car', { ways: waysToAim(refusal.card, refusal.cars) });
    case 'no-such-car':
      return t('mille-bornes.refusal.no-such-car', {
        cars: listed(refusal.cars.map(colourName), 'or'),
      });
    case 'no-target':
      return t('mille-bornes.refusal.no-target', {
        card: nameOf(refusal.card),
        limit: refusal.card === 'speed-limit',
      });
    case 'own-car':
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
