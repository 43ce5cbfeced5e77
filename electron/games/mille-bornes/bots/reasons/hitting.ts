// What a move does to the rivals.
import { FAMILIES, isHazard, type Card } from '../../../../../shared/games/mille-bornes/cards.ts';
import { at, safetyAgainst } from '../../../../../shared/games/mille-bornes/table.ts';
import type { Contrast, Finder } from './contrast.ts';

const stops = (card: Card | null) => isHazard(card) && card !== 'speed-limit';

/** The unseen safety that would answer a card. */
function coupAgainst(card: Card | null, { seen, unseen }: Contrast) {
  const safety = isHazard(card) ? safetyAgainst(seen, card) : null;
  return safety !== null && unseen[safety] > 0 ? safety : null;
}

export const hitsLeader: Finder = ({ seen, best: { victim: car }, other: { victim: spared } }) => {
  if (car === null || spared === null) return null;
  const miles = at(seen.cars, car).miles - at(seen.cars, spared).miles;
  if (miles > 0) return { code: 'hits-leader', car, lead: miles };
  const points = at(seen.totals, car) - at(seen.totals, spared);
  return points > 0 ? { code: 'hits-match-leader', car, lead: points } : null;
};

export const hinders: Finder = ({ seen, best, other }) => {
  const car = best.victim;
  if (car === null) return null;
  const milesLeft = seen.target - at(seen.cars, car).miles;
  if (!stops(best.played))
    return other.victim === car ? null : { code: 'slows-rival', car, milesLeft };
  return other.victim === car && stops(other.played)
    ? null
    : { code: 'stops-rival', car, milesLeft };
};

export const risksNoCoup: Finder = (contrast) => {
  const safety = coupAgainst(contrast.other.played, contrast);
  return safety && !coupAgainst(contrast.best.played, contrast)
    ? { code: 'no-coup-risk', safety }
    : null;
};

export const hasScarcerRemedy: Finder = ({ unseen, best, other }) => {
  if (!isHazard(best.played) || !isHazard(other.played) || best.victim !== other.victim)
    return null;
  if (!stops(best.played) || !stops(other.played)) return null;
  const { remedy } = FAMILIES[best.played];
  const otherUnseen = unseen[FAMILIES[other.played].remedy];
  return unseen[remedy] < otherUnseen
    ? { code: 'scarcer-remedy', remedy, unseen: unseen[remedy], otherUnseen }
    : null;
};
