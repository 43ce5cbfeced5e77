// What a driver can tell from the table and its own hand. Nothing here reads another hand, a partner's included.
import { MOST_200S } from '../../../../../shared/games/mille-bornes/cards.ts';
import type { Driver } from './driver.ts';
import {
  ACCIDENT,
  DRIVING_ACE,
  has,
  NONE,
  remedyFor,
  RIGHT_OF_WAY,
  ROLL,
  SPEED_LIMIT,
  stepsOf,
  STOP,
  TWO_HUNDRED,
} from './kinds.ts';
import type { Race } from './race.ts';

const FULL_PILE = 90;
/** Further out than this many steps, the way to land on the target is not planned. */
const PLANNING_RANGE = 16;

/** From 1 at the deal to 0. */
export const pileLeft = (race: Race) => race.drawCount / FULL_PILE;

/** 1 on the target, falling to 0 at 400 miles from it. */
export const closeness = (driver: Driver, target: number) =>
  Math.max(0, 1 - (target - driver.steps) / PLANNING_RANGE);

/** About how many turns a driver needs to reach the target, with good cards and no more hazards. */
export function turnsToGo(driver: Driver, target: number): number {
  const mending = Number(isBrokenDown(driver)) + Number(driver.needsRoll);
  return Math.ceil((target - driver.steps) / (driver.limited ? 2 : 4)) + 2 * mending;
}

/** A safety in hand guards as well as one on the table, by the coup. */
export const isGuarded = (driver: Driver, hazard: number) =>
  has(driver.barred, hazard) || has(driver.held, driver.safetyFor(hazard));

/** 1 if the hazard might meet a coup. */
export function safetyUnseen(race: Race, hazard: number): number {
  const safety = race.mover.safetyFor(hazard);
  return safety === NONE ? 0 : race.unseen(safety);
}

/** The hazards that every rival is safe from. */
export const spentHazards = ({ rival, trailer }: Race) => rival.barred & trailer.barred;

/** How many cards of this hazard may yet hurt the mover. */
export const threatOf = (race: Race, hazard: number) =>
  isGuarded(race.mover, hazard) ? 0 : race.unseen(hazard);

export function battleThreats(race: Race): number {
  let threats = 0;
  for (let hazard = ACCIDENT; hazard <= STOP; hazard++) threats += threatOf(race, hazard);
  return threats;
}

/** The battle threats after which the mover's hand could not get it rolling again. */
export function unansweredThreats(race: Race): number {
  const { mover } = race;
  if (!canRoll(mover)) return battleThreats(race);
  let threats = 0;
  for (let hazard = ACCIDENT; hazard < STOP; hazard++) {
    if (!has(mover.held, remedyFor(hazard))) threats += threatOf(race, hazard);
  }
  return threats;
}

export const canRoll = (driver: Driver) => has(driver.held, ROLL) || isGuarded(driver, STOP);

/** The hazards in hand that some rival is not safe from. */
export function ammunition(race: Race): number {
  const spent = spentHazards(race);
  let cards = 0;
  for (let hazard = ACCIDENT; hazard <= STOP; hazard++) {
    if (!has(spent, hazard)) cards += race.mover.copies(hazard);
  }
  return cards;
}

export const usable200s = (driver: Driver) =>
  Math.min(driver.copies(TWO_HUNDRED), MOST_200S - driver.twoHundreds);

/** Whether the hand, less one card, adds up to exactly `steps` without spoiling a safe trip. */
export function covers(driver: Driver, steps: number, without: number): boolean {
  const spare200 = without !== TWO_HUNDRED && driver.twoHundreds === 1 && usable200s(driver) > 0;
  const reach = driver.safeSteps + (spare200 ? stepsOf(TWO_HUNDRED) : 0);
  if (steps > reach || steps > PLANNING_RANGE) return false;
  let sums = 1;
  for (let kind = 0; kind < TWO_HUNDRED; kind++) {
    const copies = driver.copies(kind) - Number(kind === without);
    for (let copy = 0; copy < copies; copy++) sums |= sums << stepsOf(kind);
  }
  return has(spare200 ? sums | (sums << stepsOf(TWO_HUNDRED)) : sums, steps);
}

/** How many unseen cards a safety would bar. */
export function hazardsToCome(race: Race, safety: number): number {
  if (safety !== RIGHT_OF_WAY) return race.unseen(safety - DRIVING_ACE + ACCIDENT);
  return race.unseen(SPEED_LIMIT) + (race.mover.isRightOfWayFull ? race.unseen(STOP) : 0);
}

/** Whether an Accident, Flat Tire or Out of Gas is in force. */
export const isBrokenDown = (driver: Driver) => driver.hazard !== NONE && driver.hazard !== STOP;
