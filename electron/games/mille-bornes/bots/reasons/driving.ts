// What a move does for the player's own car.
import { HAZARDS, isSafety, type Safety } from '../../../../../shared/games/mille-bornes/cards.ts';
import { safetyAgainst } from '../../../../../shared/games/mille-bornes/table.ts';
import { sum } from '../../../../../shared/sums.ts';
import { count200s, fits } from '../../car.ts';
import { milesInHand } from '../miles-in-hand.ts';
import type { Contrast, Finder, Sequel } from './contrast.ts';

/** With more to draw, the delayed action is too far off to be why a card is held. */
const NEARLY_EMPTY = 30;

const hazardsFor = (safety: Safety, { seen, unseen }: Contrast) =>
  sum(
    HAZARDS.filter((hazard) => safetyAgainst(seen, hazard) === safety).map(
      (hazard) => unseen[hazard],
    ),
  );

export const reachesTarget: Finder = ({ road: { target }, best, other }) =>
  best.own.miles === target && other.own.miles < target ? { code: 'reaches-target', target } : null;

export const keepsSafeTrip: Finder = ({ best, other }) =>
  other.played === '200' && count200s(best.own) === 0 ? { code: 'keeps-safe-trip' } : null;

export const waitsForDelay: Finder = ({ seen: { drawCount }, road, best, other }) => {
  const keepsLastCard = other.own.miles === road.target && best.held.includes(other.card);
  const waits = best.own.miles === road.own.miles && !isSafety(best.played);
  return keepsLastCard && waits && drawCount > 0 && drawCount <= NEARLY_EMPTY
    ? { code: 'waits-for-delay', drawCount }
    : null;
};

export const keepsForCoup: Finder = (contrast) => {
  const { best, other } = contrast;
  if (!isSafety(other.card) || best.card === other.card) return null;
  const hazardsUnseen = hazardsFor(other.card, contrast);
  return hazardsUnseen > 0 ? { code: 'keeps-for-coup', safety: other.card, hazardsUnseen } : null;
};

export const mendsCar: Finder = ({ road, best, other }) => {
  const { hazard } = other.own;
  if (best.own.rolling && !other.own.rolling) {
    return { code: 'gets-rolling', milesInHand: milesInHand(best.held, best.own, road.target) };
  }
  if (hazard !== null && best.own.hazard === null) return { code: 'clears-hazard', hazard };
  return other.own.limited && !best.own.limited ? { code: 'lifts-limit' } : null;
};

export const givesTurn: Finder = (contrast) => {
  const { seen, road, best, other } = contrast;
  const safety = best.played;
  if (!isSafety(safety) || isSafety(other.played)) return null;
  // With nothing to draw or to play, the turn might never come.
  const after = { ...road, own: best.own };
  if (seen.drawCount === 0 && !best.held.some((card) => fits(card, after))) return null;
  return { code: hazardsFor(safety, contrast) === 0 ? 'no-coup-left' : 'extra-turn', safety };
};

export const keepsExactFinish: Finder = ({ road: { target }, best, other }) => {
  const canFinish = ({ held, own }: Sequel) =>
    own.miles + milesInHand(held, { ...own, limited: false }, target) === target;
  const milesLeft = target - best.own.miles;
  return milesLeft > 0 && canFinish(best) && !canFinish(other)
    ? { code: 'keeps-exact-finish', milesLeft }
    : null;
};

export const drivesFurther: Finder = ({ best, other }) => {
  const miles = best.own.miles - other.own.miles;
  return miles > 0 ? { code: 'more-miles', miles } : null;
};
