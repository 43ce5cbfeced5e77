import {
  CARD_NAMES,
  FAMILIES,
  HAZARDS,
  isDistance,
  isHazard,
  isRemedy,
} from '../../../../shared/games/mille-bornes/cards.ts';
import type { Card, Distance, Hazard } from '../../../../shared/games/mille-bornes/cards.ts';
import { listed } from '../../../words/common.ts';

type PictureCard = Exclude<Card, Distance>;

export const FRENCH_NAMES: Record<PictureCard, string> = {
  accident: 'Accident',
  'flat-tire': 'Crevaison',
  'out-of-gas': 'Panne sèche',
  stop: 'Feu rouge',
  'speed-limit': 'Ralentissez',
  repair: 'Réparations',
  'spare-tire': 'Pneu neuf',
  gasoline: 'Essence',
  roll: 'Roulez',
  'end-of-limit': 'Fin de limite',
  'driving-ace': 'As du volant',
  'puncture-proof': 'Increvable',
  'extra-tank': 'Citerne',
  'right-of-way': 'Prioritaire',
};

export function roleOf(card: PictureCard) {
  if (isHazard(card)) return 'hazard';
  return isRemedy(card) ? 'remedy' : 'safety';
}

/** The hazards that a card is, mends or bars. Only Right of Way has two. */
export function familiesOf(card: Card): Hazard[] {
  return HAZARDS.filter((hazard) => Object.values(FAMILIES[hazard]).includes(card));
}

export function namesOf(cards: readonly Card[], joiner?: string): string {
  return listed(
    cards.map((card) => CARD_NAMES[card]),
    joiner,
  );
}

/** What a card does, in a line. */
export function purposeOf(card: Card): string {
  if (card === '200') return 'Drive 200 miles. Two a hand at most, and no safe trip.';
  if (isDistance(card)) return `Drive ${card} miles. Your car must be rolling.`;

  switch (card) {
    case 'stop':
      return 'Halts their rolling car until they play Roll.';
    case 'speed-limit':
      return 'Holds them to 50 miles a card until they play End of Limit.';
    case 'roll':
      return 'Starts your car: at the outset, after a Stop, or after a remedy.';
    case 'end-of-limit':
      return 'Lifts a Speed Limit from your car.';
    case 'right-of-way':
      return 'Ends and bars Stop and Speed Limit. You need no Roll, and play again.';
  }

  if (isHazard(card)) {
    return `Halts their rolling car until they play ${CARD_NAMES[FAMILIES[card].remedy]}, then Roll.`;
  }
  const hazard = namesOf(familiesOf(card));
  return isRemedy(card)
    ? `The remedy for ${hazard}. A Roll then starts your car again.`
    : `Ends and bars ${hazard}, and you play again. Hold it for a coup fourré.`;
}
