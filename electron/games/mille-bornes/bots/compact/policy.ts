import { EXTENDED_TRIP, MATCH_TARGET } from '../../../../../shared/games/mille-bornes/info.ts';
import { highestOf, lowestOf } from '../../../search/bits.ts';
import type { Driver } from './driver.ts';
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
  aimedAt,
  ALL_HAZARDS,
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
  SPEED_LIMIT,
  stepsOf,
} from './kinds.ts';
import { hitValue, playValue } from './playing.ts';
import { pointsOf } from './points.ts';
import { AT_700, DRAWING, ENDED, type Race } from './race.ts';
import type { Weights } from './weights.ts';

const EXTENSION_STEPS = 12;

/** `toGo` is the steps of a last card that is still in the hand. */
function extendsTrip(race: Race, toGo: number, weights: Weights['extend']): boolean {
  const { mover, rival, trailer } = race;
  const own = mover.total + pointsOf(race, mover, mover) + toGo * MILES_A_STEP;
  const theirs = Math.max(
    rival.total + pointsOf(race, rival, mover),
    trailer.total + pointsOf(race, trailer, mover),
  );
  if (race.isSingle || Math.max(own, theirs) >= MATCH_TARGET) return own < theirs;

  const steps = mover.safeSteps - toGo + (mover.twoHundreds > 0 ? 8 * usable200s(mover) : 0);
  const urge =
    weights.base +
    weights.stepsInHand * Math.min(1, steps / EXTENSION_STEPS) +
    weights.pile * Math.min(1, race.drawCount / 30) +
    (weights.threat * unansweredThreats(race)) / 4 +
    (weights.limitThreat * threatOf(race, SPEED_LIMIT)) / 3 +
    weights.limited * Number(mover.limited) +
    weights.rivalBrokenDown * Number(isBrokenDown(rival)) +
    weights.finishInHand * Number(covers(mover, EXTENSION_STEPS + toGo, NONE)) +
    (weights.rivalHaste * 4) / turnsToGo(rival, EXTENDED_TRIP / MILES_A_STEP) +
    weights.rivalRolling * Number(rival.rolling) +
    weights.rivalLimited * Number(rival.limited) +
    (weights.anyThreat * battleThreats(race)) / 4 +
    (weights.fullPile * race.drawCount) / 60 +
    weights.ammunition * ammunition(race) +
    weights.safeTrip * Number(mover.twoHundreds === 0) +
    (race.standard ? weights.shutOutAtRisk : weights.shutOutToGain) * Number(rival.steps === 0);
  return race.drawCount > 0 && urge > 0;
}

/** Whether to lay a safety now, and give up the hope of a coup. */
function laysSafety(race: Race, safety: number, discardCost: number, weights: Weights['safety']) {
  const { mover, rival } = race;
  const hazards = hazardsToCome(race, safety);
  if (hazards === 0) return true;

  let urge =
    weights.base +
    weights.pile * pileLeft(race) +
    weights.rivalClose * closeness(rival, race.target) +
    weights.rivalRolling * Number(rival.rolling) * closeness(rival, race.target) +
    weights.rivalOneCardAway * Number(rival.rolling && race.target - rival.steps <= 4) +
    weights.scoresNothing * Number(!race.standard) * closeness(rival, race.target) +
    weights.stopped * Number(!mover.rolling) +
    weights.partnerClose * Number(race.hasTeams) * closeness(mover, race.target) +
    (weights.discardCost * discardCost) / 50;
  if (safety === RIGHT_OF_WAY) {
    urge += weights.rightOfWay + (weights.rightOfWayHazard * hazards) / 4;
    if (mover.limited) urge += weights.liftsLimit;
    if (mover.isRightOfWayFull && mover.needsRoll && !isBrokenDown(mover)) {
      urge += has(mover.held, ROLL) ? weights.savesRoll : weights.onlyStart;
    }
  } else {
    urge += weights.hazard * hazards;
    if (mover.hazard !== NONE && mover.safetyFor(mover.hazard) === safety) {
      urge += has(mover.held, remedyFor(mover.hazard)) ? weights.savesRemedy : weights.onlyCure;
    }
  }
  return urge > 0;
}

function endsHand(race: Race, move: number, weights: Weights): boolean {
  if (move >= ACCIDENT || race.mover.steps + stepsOf(move) < race.target) return false;
  return !race.mayExtend || !extendsTrip(race, stepsOf(move), weights.extend);
}

/** Of the cars that a hazard fits, the one best hit. */
function victimOf(race: Race, hazard: number, weights: Weights): Driver {
  const { rival, trailer } = race;
  if (rival === trailer || !has(trailer.exposure(), hazard)) return rival;
  if (!has(rival.exposure(), hazard)) return trailer;
  const isBetter =
    hitValue(race, hazard, trailer, weights) > hitValue(race, hazard, rival, weights);
  return isBetter ? trailer : rival;
}

function chooseCard(race: Race, weights: Weights): number {
  const { mover } = race;
  let best = NONE;
  let bestValue = -Infinity;
  for (let kinds = race.playable() & ~ALL_SAFETIES; kinds !== 0; kinds &= kinds - 1) {
    const kind = lowestOf(kinds);
    const victim = has(ALL_HAZARDS, kind) ? victimOf(race, kind, weights) : null;
    const value = victim ? hitValue(race, kind, victim, weights) : playValue(race, kind, weights);
    if (value > bestValue) {
      best = victim && race.drivers.length > 2 ? aimedAt(victim.car, kind) : kind;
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
