import { EXTENDED_TRIP, MATCH_TARGET } from '../../../../../shared/games/mille-bornes/info.ts';
import { highestOf, lowestOf } from '../../../search/bits.ts';
import {
  ammunition,
  battleThreats,
  closeness,
  covers,
  turnsToGo,
  hazardsToCome,
  isBrokenDown,
  pileLeft,
  threatOf,
  unansweredThreats,
  usable200s,
} from './features.ts';
import { keepValue } from './keeping.ts';
import {
  ACCIDENT,
  ALL_SAFETIES,
  bit,
  COUP,
  DISCARD,
  DRAW,
  EXTEND,
  FINISH,
  has,
  MILES_A_STEP,
  NONE,
  remedyFor,
  RIGHT_OF_WAY,
  ROLL,
  safetyFor,
  SPEED_LIMIT,
  stepsOf,
} from './kinds.ts';
import { playValue } from './playing.ts';
import { AT_700, DRAWING, ENDED, type Race } from './race.ts';
import type { Weights } from './weights.ts';

const EXTENSION_STEPS = 12;

/** `toGo` is the steps of a last card that is still in the hand. */
function extendsTrip(race: Race, toGo: number, weights: Weights['extend']): boolean {
  const { mover, waiter } = race;
  const own = mover.total + race.points(mover, mover) + toGo * MILES_A_STEP;
  const theirs = waiter.total + race.points(waiter, mover);
  if (Math.max(own, theirs) >= MATCH_TARGET) return own < theirs;

  const steps = mover.safeSteps - toGo + (mover.twoHundreds > 0 ? 8 * usable200s(mover) : 0);
  const urge =
    weights.base +
    weights.stepsInHand * Math.min(1, steps / EXTENSION_STEPS) +
    weights.pile * Math.min(1, race.drawCount / 30) +
    (weights.threat * unansweredThreats(race)) / 4 +
    (weights.limitThreat * threatOf(race, SPEED_LIMIT)) / 3 +
    weights.limited * Number(mover.limited) +
    weights.rivalBrokenDown * Number(isBrokenDown(waiter)) +
    weights.finishInHand * Number(covers(mover, EXTENSION_STEPS + toGo, NONE)) +
    (weights.rivalHaste * 4) / turnsToGo(waiter, EXTENDED_TRIP / MILES_A_STEP) +
    weights.rivalRolling * Number(waiter.rolling) +
    weights.rivalLimited * Number(waiter.limited) +
    (weights.anyThreat * battleThreats(race)) / 4 +
    (weights.fullPile * race.drawCount) / 60 +
    weights.ammunition * ammunition(race) +
    weights.safeTrip * Number(mover.twoHundreds === 0) +
    (race.standard ? weights.shutOutAtRisk : weights.shutOutToGain) * Number(waiter.steps === 0);
  return race.drawCount > 0 && urge > 0;
}

/** Whether to lay a safety now, and give up the hope of a coup. */
function laysSafety(race: Race, safety: number, discardCost: number, weights: Weights['safety']) {
  const { mover, waiter } = race;
  const hazards = hazardsToCome(race, safety);
  if (hazards === 0) return true;

  let urge =
    weights.base +
    weights.pile * pileLeft(race) +
    weights.rivalClose * closeness(waiter, race.target) +
    weights.rivalRolling * Number(waiter.rolling) * closeness(waiter, race.target) +
    weights.rivalOneCardAway * Number(waiter.rolling && race.target - waiter.steps <= 4) +
    weights.scoresNothing * Number(!race.standard) * closeness(waiter, race.target) +
    weights.stopped * Number(!mover.rolling) +
    (weights.discardCost * discardCost) / 50;
  if (safety === RIGHT_OF_WAY) {
    urge += weights.rightOfWay + (weights.rightOfWayHazard * hazards) / 4;
    if (mover.limited) urge += weights.liftsLimit;
    if (mover.needsRoll && !isBrokenDown(mover)) {
      urge += has(mover.held, ROLL) ? weights.savesRoll : weights.onlyStart;
    }
  } else {
    urge += weights.hazard * hazards;
    if (mover.hazard !== NONE && safetyFor(mover.hazard) === safety) {
      urge += has(mover.held, remedyFor(mover.hazard)) ? weights.savesRemedy : weights.onlyCure;
    }
  }
  return urge > 0;
}

function endsHand(race: Race, move: number, weights: Weights): boolean {
  if (move >= ACCIDENT || race.mover.steps + stepsOf(move) < race.target) return false;
  return race.extender !== null || !extendsTrip(race, stepsOf(move), weights.extend);
}

function chooseCard(race: Race, weights: Weights): number {
  const { mover } = race;
  let best = NONE;
  let bestValue = -Infinity;
  for (let kinds = race.playable() & ~ALL_SAFETIES; kinds !== 0; kinds &= kinds - 1) {
    const value = playValue(race, lowestOf(kinds), weights);
    if (value > bestValue) {
      best = lowestOf(kinds);
      bestValue = value;
    }
  }
  // No discard is worth more than 0, so a good play or a useless card ends the search.
  for (let kinds = mover.held & ~ALL_SAFETIES; kinds !== 0 && bestValue < 0;) {
    const kind = highestOf(kinds);
    kinds -= bit(kind);
    const value = -keepValue(race, kind, weights);
    if (value > bestValue) {
      best = DISCARD + kind;
      bestValue = value;
    }
  }

  const safeties = mover.held & ALL_SAFETIES;
  if (safeties === 0) return best;
  if (best === NONE || endsHand(race, best, weights)) return lowestOf(safeties);
  for (let kinds = safeties; kinds !== 0; kinds &= kinds - 1) {
    const safety = lowestOf(kinds);
    if (laysSafety(race, safety, Math.max(0, -bestValue), weights.safety)) return safety;
  }
  return best;
}

/** The mover's choice by rule of thumb. It looks at no hidden card. */
export function policyMove(race: Race, weights: Weights): number {
  if (race.coupIsOffered()) return COUP;
  if (race.stage === DRAWING) return DRAW;
  if (race.stage === AT_700) return extendsTrip(race, 0, weights.extend) ? EXTEND : FINISH;
  return chooseCard(race, weights);
}

export function playOut(race: Race, weights: Weights): void {
  while (race.stage !== ENDED) race.make(policyMove(race, weights));
}
