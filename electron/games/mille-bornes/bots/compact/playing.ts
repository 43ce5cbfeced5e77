import type { Driver } from './driver.ts';
import {
  battleThreats,
  turnsToGo,
  ammunition,
  canRoll,
  closeness,
  covers,
  isBrokenDown,
  pileLeft,
  safetyUnseen,
  threatOf,
  unansweredThreats,
} from './features.ts';
import {
  ACCIDENT,
  ALL_DISTANCES,
  END_OF_LIMIT,
  FIFTY,
  remedyFor,
  ROLL,
  SLOW_DISTANCES,
  SPEED_LIMIT,
  stepsOf,
  STOP,
  TWO_HUNDRED,
} from './kinds.ts';
import type { Race } from './race.ts';
import type { Weights } from './weights.ts';

const AT_ONCE = 10_000;
/** In cards of the draw pile. */
const LONGEST_WAIT = 30;

/** What the first 200 of a hand costs or gains, beyond its miles: it ends the safe trip. */
function first200(race: Race, weights: Weights['first200']): number {
  const { mover, target } = race;
  const left = target - mover.steps;
  return (
    weights.base +
    weights.pile * pileLeft(race) +
    weights.close * closeness(mover, target) +
    weights.second200 * Number(mover.copies(TWO_HUNDRED) > 1) +
    weights.plenty * Math.min(1, mover.safeSteps / left) +
    weights.limitThreat * Number(threatOf(race, SPEED_LIMIT) > 0) +
    weights.extended * Number(!race.mayExtend) +
    weights.finishes * Number(left === stepsOf(TWO_HUNDRED))
  );
}

/** Whether to put off the last card until the pile is empty, for the delayed action. */
function waits(race: Race, weights: Weights['wait']): boolean {
  const { rival, target, drawCount } = race;
  if (race.isSingle || drawCount === 0 || drawCount > LONGEST_WAIT) return false;
  const urge =
    weights.base +
    (weights.pile * drawCount) / 20 +
    (weights.threat * unansweredThreats(race)) / 2 +
    (weights.anyThreat * battleThreats(race)) / 2 +
    weights.limitThreat * Number(threatOf(race, SPEED_LIMIT) > 0) +
    (weights.rivalHaste * Math.min(drawCount, 10)) / 10 / turnsToGo(rival, target) +
    weights.shutOut * Number(rival.steps === 0 && rival.rolling) +
    weights.rivalBrokenDown * Number(isBrokenDown(rival)) +
    weights.ammunition * Math.min(2, ammunition(race)) +
    weights.extended * Number(!race.mayExtend);
  return urge > 0;
}

function playDistance(race: Race, kind: number, all: Weights): number {
  const { mover } = race;
  const weights = all.playDistance;
  const leftAfter = race.target - mover.steps - stepsOf(kind);
  const spoilsSafeTrip = kind === TWO_HUNDRED && mover.twoHundreds === 0;
  if (leftAfter === 0 && !spoilsSafeTrip) return waits(race, all.wait) ? -AT_ONCE : AT_ONCE;

  let value = weights.card[kind] ?? 0;
  if (spoilsSafeTrip) value += first200(race, all.first200);
  if (mover.steps === 0) value += weights.firstMiles;
  if (mover.limited) value += weights.limited;
  value += weights.rivalClose * closeness(race.rival, race.target);
  if (mover.copies(kind) > 1) value += weights.spareCopy;
  if (leftAfter === 0) return value;
  const finishesNext =
    leftAfter <= 4 && mover.copies(leftAfter - 1) > Number(kind === leftAfter - 1);
  if (covers(mover, leftAfter, kind))
    return value + weights.finishInHand + weights.finishNext * Number(finishesNext);
  if (kind <= FIFTY) value += weights.slowWhenClose * closeness(mover, race.target);
  return leftAfter <= weights.leaving.length
    ? value + (weights.leaving[leftAfter - 1] ?? 0)
    : value;
}

function playHazard(
  race: Race,
  kind: number,
  rival: Driver,
  weights: Weights['playHazard'],
): number {
  return (
    (kind === STOP ? weights.stop : weights.breakdown) +
    weights.coupRisk * safetyUnseen(race, kind) * (1 - pileLeft(race)) +
    (kind === STOP ? 0 : (weights.remedy * race.unseen(remedyFor(kind))) / 4) +
    weights.rivalClose * closeness(rival, race.target) +
    weights.rivalLimited * Number(rival.limited) +
    weights.rolling * Number(race.mover.rolling) +
    weights.safetyUnseen * safetyUnseen(race, kind) +
    weights.shutOut * Number(rival.steps === 0)
  );
}

function playLimit(race: Race, rival: Driver, weights: Weights['playLimit']): number {
  return (
    weights.base +
    weights.coupRisk * safetyUnseen(race, SPEED_LIMIT) * (1 - pileLeft(race)) +
    weights.rivalRolling * Number(rival.rolling) +
    weights.rivalBrokenDown * Number(isBrokenDown(rival)) +
    (weights.remedy * race.unseen(END_OF_LIMIT)) / 4 +
    weights.noHindrance * Number(race.target - rival.steps <= stepsOf(FIFTY))
  );
}

function playRemedy(race: Race, kind: number, weights: Weights['playRemedy']): number {
  const { mover } = race;
  const distances = mover.held & mover.inRange(race.target) & ALL_DISTANCES;
  if (kind === ROLL) return distances === 0 ? weights.idleRoll : weights.roll;
  if (kind !== END_OF_LIMIT) return canRoll(mover) ? weights.withRoll : weights.withoutRoll;
  return (
    weights.endOfLimit +
    weights.fastInHand * Number((distances & ~SLOW_DISTANCES) !== 0) +
    weights.slowInHand * Number((distances & SLOW_DISTANCES) !== 0) +
    weights.limitWhileRolling * Number(mover.rolling)
  );
}

/** What the mover gains by playing a card that fits its own car, other than a safety. */
export function playValue(race: Race, kind: number, weights: Weights): number {
  if (kind < ACCIDENT) return playDistance(race, kind, weights);
  return playRemedy(race, kind, weights.playRemedy);
}

/** What makes one of two rivals the better to hit. */
function aimValue(race: Race, victim: Driver, weights: Weights['aim']): number {
  const spared = victim === race.rival ? race.trailer : race.rival;
  if (spared === victim) return 0;
  return (
    (weights.milesAhead * (victim.steps - spared.steps)) / 8 +
    (weights.pointsAhead * (victim.total - spared.total)) / 1000
  );
}

/** What the mover gains by playing a hazard on a car that is exposed to it. */
export function hitValue(race: Race, kind: number, victim: Driver, weights: Weights): number {
  const value =
    kind === SPEED_LIMIT
      ? playLimit(race, victim, weights.playLimit)
      : playHazard(race, kind, victim, weights.playHazard);
  return value + aimValue(race, victim, weights.aim);
}
