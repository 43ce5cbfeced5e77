import {
  FAMILIES,
  isDistance,
  isHazard,
  isSafety,
  MOST_200S,
  REMEDIED_HAZARDS,
  SPEED_LIMIT,
} from '../../../shared/games/mille-bornes/cards.ts';
import type {
  Card,
  Distance,
  Hazard,
  Remedy,
  Safety,
} from '../../../shared/games/mille-bornes/cards.ts';
import type { Options } from '../../../shared/games/mille-bornes/info.ts';
import { safetyAgainst } from '../../../shared/games/mille-bornes/table.ts';
import type { Car, Misfit } from '../../../shared/games/mille-bornes/types.ts';

type HouseRule = Pick<Options, 'rightOfWay'>;
type HazardMisfit = Extract<Misfit, { code: `opponent-${string}` | 'already-limited' }>;

/** The table as one seat faces it. */
export interface Road extends HouseRule {
  own: Car;
  rivals: Car[];
  target: number;
}

export function newCar(): Car {
  return {
    battle: [],
    speed: [],
    distance: [],
    safeties: [],
    miles: 0,
    rolling: false,
    hazard: null,
    needsRoll: true,
    limited: false,
  };
}

export const hasSafety = (car: Car, safety: Safety | null) =>
  car.safeties.some(({ card }) => card === safety);

export const isSafeFrom = (car: Car, hazard: Hazard, rule: HouseRule) =>
  hasSafety(car, safetyAgainst(rule, hazard));

export const count200s = (car: Car) => car.distance.filter((card) => card === '200').length;

export const countCoups = (car: Car) => car.safeties.filter(({ coup }) => coup).length;

function needsRemedy(card: Card, { hazard }: Car): Misfit | null {
  if (hazard === null || hazard === 'stop') return null;
  return { code: 'needs-remedy', card, hazard, remedy: FAMILIES[hazard].remedy };
}

function distanceMisfit(card: Distance, { own, target }: Road): Misfit | null {
  const milesLeft = target - own.miles;
  if (!own.rolling) return needsRemedy(card, own) ?? { code: 'needs-roll', card };
  if (Number(card) > milesLeft) return { code: 'past-target', card, target, milesLeft };
  if (card === '200' && count200s(own) === MOST_200S) return { code: 'third-200', card };
  return own.limited && Number(card) > SPEED_LIMIT ? { code: 'over-limit', card } : null;
}

/** Why the hazard cannot go on this car, or null if it can. */
export function hazardMisfit(card: Hazard, theirs: Car, rule: HouseRule): HazardMisfit | null {
  const { safety } = FAMILIES[card];
  if (isSafeFrom(theirs, card, rule)) return { code: 'opponent-safe', card, safety };
  if (card === 'speed-limit') return theirs.limited ? { code: 'already-limited', card } : null;
  return theirs.rolling ? null : { code: 'opponent-not-rolling', card };
}

function remedyMisfit(card: Remedy, own: Car): Misfit | null {
  if (card === 'roll') {
    return own.rolling ? { code: 'already-rolling', card } : needsRemedy(card, own);
  }
  const hazard = REMEDIED_HAZARDS[card];
  const needless: Misfit = { code: 'nothing-to-remedy', card, hazard };
  if (card === 'end-of-limit') return own.limited ? null : needless;
  return own.hazard === hazard ? null : (needsRemedy(card, own) ?? needless);
}

/** Why the card cannot go on the seat's own car, or null if it can. */
export function ownMisfit(card: Exclude<Card, Hazard>, road: Road): Misfit | null {
  if (isDistance(card)) return distanceMisfit(card, road);
  return isSafety(card) ? null : remedyMisfit(card, road.own);
}

export const fits = (card: Card, road: Road): boolean =>
  isHazard(card)
    ? road.rivals.some((car) => !hazardMisfit(card, car, road))
    : !ownMisfit(card, road);

function changed(car: Car, changes: Partial<Car>): Car {
  const next = { ...car, ...changes };
  return { ...next, rolling: next.hazard === null && !next.needsRoll };
}

function withSafety(car: Car, card: Safety, coup: boolean, rule: HouseRule): Car {
  const cancels = (hazard: Hazard | null) =>
    hazard !== null && safetyAgainst(rule, hazard) === card;
  return changed(car, {
    safeties: [...car.safeties, { card, coup }],
    hazard: cancels(car.hazard) ? null : car.hazard,
    needsRoll: car.needsRoll && !cancels('stop'),
    limited: car.limited && !cancels('speed-limit'),
  });
}

/** The car after a card that fits is laid on one of its piles. */
export function withCard(car: Car, card: Card, rule: HouseRule): Car {
  if (isSafety(card)) return withSafety(car, card, false, rule);
  if (isDistance(card)) {
    return { ...car, distance: [...car.distance, card], miles: car.miles + Number(card) };
  }
  if (card === 'speed-limit' || card === 'end-of-limit') {
    return { ...car, speed: [...car.speed, card], limited: card === 'speed-limit' };
  }
  return changed(car, {
    battle: [...car.battle, card],
    hazard: isHazard(card) ? card : null,
    needsRoll: card !== 'roll' && !isSafeFrom(car, 'stop', rule),
  });
}

/** Takes back the hazard just played, as if it never had been, and lays its safety. */
export function withCoup(car: Car, hazard: Hazard, rule: HouseRule): Car {
  const restored =
    hazard === 'speed-limit'
      ? { ...car, speed: car.speed.slice(0, -1) }
      : { ...car, battle: car.battle.slice(0, -1), needsRoll: false };
  return withSafety(restored, FAMILIES[hazard].safety, true, rule);
}
