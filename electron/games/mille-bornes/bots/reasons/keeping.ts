// What a move leaves in the hand, when the other is a discard.
import {
  isDistance,
  isHazard,
  isRemedy,
  REMEDIED_HAZARDS,
} from '../../../../../shared/games/mille-bornes/cards.ts';
import type { Card, Remedy } from '../../../../../shared/games/mille-bornes/cards.ts';
import { EXTENDED_TRIP } from '../../../../../shared/games/mille-bornes/info.ts';
import type { Uselessness } from '../../../../../shared/games/mille-bornes/reasons.ts';
import type { Car } from '../../../../../shared/games/mille-bornes/types.ts';
import { plainUselessness } from '../easy.ts';
import type { Contrast, Finder } from './contrast.ts';

function needs(car: Car, card: Remedy): boolean {
  if (card === 'roll') return car.needsRoll;
  return card === 'end-of-limit' ? car.limited : car.hazard === REMEDIED_HAZARDS[card];
}

function uselessnessOf(card: Card, { road, unseen }: Contrast): Uselessness | null {
  // A distance that passes 700 may yet serve in an extension.
  const plain = plainUselessness(card, { ...road, target: EXTENDED_TRIP });
  // A Roll also follows the other remedies, so it outlives the Stops.
  if (plain || !isRemedy(card) || card === 'roll') return plain;
  return unseen[REMEDIED_HAZARDS[card]] === 0 && !needs(road.own, card) ? 'hazards-gone' : null;
}

/** The card that the other move discards, if it may be of use and the best move keeps it. */
function cardSaved(contrast: Contrast): Card | null {
  const card = contrast.other.discarded;
  return card && card !== contrast.best.card && !uselessnessOf(card, contrast) ? card : null;
}

export const dropsUselessCard: Finder = (contrast) => {
  const card = contrast.best.discarded;
  const why = card && cardSaved(contrast) && uselessnessOf(card, contrast);
  return why ? { code: 'useless-card', card, why } : null;
};

export const keepsRemedy: Finder = (contrast) => {
  const card = cardSaved(contrast);
  if (!isRemedy(card) || contrast.other.held.includes(card)) return null;
  if (needs(contrast.best.own, card)) return { code: 'keeps-needed-remedy', card };
  const hazard = REMEDIED_HAZARDS[card];
  const hazardsUnseen = contrast.unseen[hazard];
  return hazardsUnseen > 0 ? { code: 'keeps-remedy', card, hazard, hazardsUnseen } : null;
};

export const dropsSpareCard: Finder = ({ best, other }) => {
  const card = best.discarded;
  if (!card || !other.discarded || other.held.includes(other.card)) return null;
  const copies = other.held.filter((one) => one === card).length;
  return copies > 1 ? { code: 'spare-card', card, copies } : null;
};

export const keepsHazard: Finder = (contrast) => {
  const card = cardSaved(contrast);
  return isHazard(card) ? { code: 'keeps-hazard', card } : null;
};

export const keepsMiles: Finder = (contrast) => {
  const { road, best } = contrast;
  const card = cardSaved(contrast);
  if (!isDistance(card) || best.own.miles + Number(card) > road.target) return null;
  const miles = Number(card) - (isDistance(best.card) ? Number(best.card) : 0);
  return miles > 0 ? { code: 'keeps-miles', miles } : null;
};
