import type { Card, Distance } from '../../../../shared/games/mille-bornes/cards.ts';

/** Printed on the cards in every language, as part of their design. */
export const FRENCH_NAMES: Record<Exclude<Card, Distance>, string> = {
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
