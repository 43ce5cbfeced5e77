import {
  FAMILIES,
  HAZARDS,
  isDistance,
  isHazard,
  isRemedy,
} from '../../../../shared/games/mille-bornes/cards.ts';
import type { Card, Distance, Hazard } from '../../../../shared/games/mille-bornes/cards.ts';
import type { RightOfWay } from '../../../../shared/games/mille-bornes/info.ts';
import { safetyAgainst } from '../../../../shared/games/mille-bornes/table.ts';
import { listed, t } from '../../../../shared/words/index.ts';

type PictureCard = Exclude<Card, Distance>;

export function roleOf(card: PictureCard) {
  if (isHazard(card)) return 'hazard';
  return isRemedy(card) ? 'remedy' : 'safety';
}

/** The hazards that a card is, mends or bars. Only Right of Way may have two. */
export function familiesOf(card: Card, rightOfWay: RightOfWay = 'full'): Hazard[] {
  return HAZARDS.filter((hazard) =>
    [hazard, FAMILIES[hazard].remedy, safetyAgainst({ rightOfWay }, hazard)].some(
      (one) => one === card,
    ),
  );
}

export const nameOf = (card: Card): string => t(`mille-bornes.card.${card}`);

export const namesOf = (cards: readonly Card[]): string => listed(cards.map(nameOf));

/** What a card does, in a line. */
export function purposeOf(card: Card, rightOfWay: RightOfWay = 'full'): string {
  switch (card) {
    case '200':
    case 'stop':
    case 'speed-limit':
    case 'roll':
    case 'end-of-limit':
      return t(`mille-bornes.purpose.${card}`);
    case 'right-of-way':
      return t('mille-bornes.purpose.right-of-way', { full: rightOfWay === 'full' });
  }
  if (isDistance(card)) return t('mille-bornes.purpose.distance', { miles: card });
  if (isHazard(card))
    return t('mille-bornes.purpose.hazard', { remedy: nameOf(FAMILIES[card].remedy) });
  const hazard = namesOf(familiesOf(card));
  return t(isRemedy(card) ? 'mille-bornes.purpose.remedy' : 'mille-bornes.purpose.safety', {
    hazard,
  });
}
