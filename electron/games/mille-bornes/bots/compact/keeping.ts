import {
  ammunition,
  isBrokenDown,
  usable200s,
  closeness,
  covers,
  isGuarded,
  battleThreats,
  pileLeft,
  safetyUnseen,
  spentHazards,
  threatOf,
} from './features.ts';
import {
  ACCIDENT,
  END_OF_LIMIT,
  FIFTY,
  has,
  hazardOf,
  NONE,
  REPAIR,
  ROLL,
  SPEED_LIMIT,
  stepsOf,
  STOP,
  TWO_HUNDRED,
} from './kinds.ts';
import type { Race } from './race.ts';
import type { Weights } from './weights.ts';

const USELESS = 0;
const BARELY_USEFUL = 1;

function keepDistance(race: Race, kind: number, weights: Weights['keepDistance']): number {
  const { mover, target } = race;
  if (!has(mover.inRange(target), kind)) {
    const mayServeLater = race.mayExtend && mover.twoHundreds < 2;
    if (!mayServeLater) return USELESS;
    return Math.max(BARELY_USEFUL, (weights.forExtension * Math.min(4, stepsOf(kind))) / 4);
  }
  if (kind === TWO_HUNDRED && mover.copies(kind) > usable200s(mover)) return USELESS;
  const left = target - mover.steps;
  let value = (weights.card[kind] ?? 0) + weights.copy * (mover.copies(kind) - 1);
  value += (weights.stepInHand * mover.safeSteps) / 16;
  if (kind <= FIFTY) {
    if (mover.limited && !has(mover.held, END_OF_LIMIT)) value += weights.slowWhenLimited;
    value += (weights.slowAgainstLimit * threatOf(race, SPEED_LIMIT)) / 3;
    value += weights.slowWhenClose * closeness(mover, target);
  }
  if (kind === TWO_HUNDRED && mover.twoHundreds === 0) value += weights.first200;
  if (covers(mover, left, NONE) && !covers(mover, left, kind)) value += weights.neededToFinish;
  if (!mover.rolling) value += weights.stopped;
  if (mover.safeSteps <= stepsOf(kind)) value += weights.onlyOne;
  if (left < 2 * stepsOf(kind) && mover.copies(kind) > 1) value += weights.roomForOne;
  return Math.max(BARELY_USEFUL, value);
}

function keepHazard(race: Race, kind: number, weights: Weights['keepHazard']): number {
  const { mover, rival } = race;
  if (has(spentHazards(race), kind)) return USELESS;
  let value = weights.breakdown;
  if (kind === STOP) value = weights.stop;
  if (kind === SPEED_LIMIT) value = rival.limited ? weights.secondLimit : weights.limit;
  value +=
    (weights.glut * (ammunition(race) - 1) ** 2) / 4 +
    weights.rivalBrokenDown * Number(isBrokenDown(rival)) +
    weights.copy * (mover.copies(kind) - 1) +
    weights.coupRisk * safetyUnseen(race, kind);
  return Math.max(BARELY_USEFUL, value);
}

function keepRoll(race: Race, weights: Weights['keepRoll']): number {
  const { mover } = race;
  if (isGuarded(mover, STOP)) return USELESS;
  const threats = battleThreats(race);
  const spares = mover.copies(ROLL) - Number(mover.needsRoll);
  if (spares > threats) return USELESS;
  const value =
    (weights.spare[Math.min(spares, 3)] ?? 0) +
    (weights.threat * threats) / 10 +
    weights.needed * Number(mover.needsRoll);
  return Math.max(BARELY_USEFUL, value);
}

function keepRemedy(race: Race, kind: number, weights: Weights['keepRemedy']): number {
  const { mover } = race;
  const hazard = hazardOf(kind);
  const inForce = kind === END_OF_LIMIT ? mover.limited : mover.hazard === hazard;
  const spares = mover.copies(kind) - Number(inForce);
  const threats = threatOf(race, hazard);
  if (spares > threats) return USELESS;
  if (spares === 0) return weights.neededNow;
  const value =
    (spares === 1 ? weights.first : weights.second) +
    weights.threat * (threats - spares) +
    (weights.unseenCopy * race.unseen(kind)) / 4 +
    weights.pile * pileLeft(race) +
    weights.stopped * Number(!mover.rolling) +
    weights.close * closeness(mover, race.target);
  return Math.max(BARELY_USEFUL, value);
}

/** What the mover would lose by discarding a card other than a safety. Never below 0. */
export function keepValue(race: Race, kind: number, weights: Weights): number {
  if (kind < ACCIDENT) return keepDistance(race, kind, weights.keepDistance);
  if (kind < REPAIR) return keepHazard(race, kind, weights.keepHazard);
  if (kind === ROLL) return keepRoll(race, weights.keepRoll);
  return keepRemedy(
    race,
    kind,
    kind === END_OF_LIMIT ? weights.keepEndOfLimit : weights.keepRemedy,
  );
}
