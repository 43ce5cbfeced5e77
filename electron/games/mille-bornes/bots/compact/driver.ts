import { MOST_200S } from '../../../../../shared/games/mille-bornes/cards.ts';
import type { Car, Table } from '../../../../../shared/games/mille-bornes/types.ts';
import { count200s, countCoups } from '../../car.ts';
import { Hand } from './hand.ts';
import {
  ACCIDENT,
  ALL_SAFETIES,
  BATTLE_HAZARDS,
  bit,
  DRIVING_ACE,
  END_OF_LIMIT,
  has,
  kindOf,
  MILES_A_STEP,
  NONE,
  remedyFor,
  REPAIR,
  RIGHT_OF_WAY,
  ROLL,
  SLOW_DISTANCES,
  span,
  SPEED_LIMIT,
  stepsOf,
  STOP,
  TWO_HUNDRED,
} from './kinds.ts';

/** One car of a race, and the hand of whichever of its crew is at the wheel. */
export class Driver {
  readonly car: number;
  /** Whether Right of Way also answers Stop, and does the work of Roll. */
  readonly isRightOfWayFull: boolean;
  hand = new Hand();
  /** The hazards that its safeties bar. */
  barred = 0;
  steps = 0;
  twoHundreds = 0;
  safeties = 0;
  coups = 0;
  hazard = NONE;
  needsRoll = true;
  limited = false;
  /** Its match total before this hand. */
  total = 0;

  constructor(car: number, { rightOfWay }: Table) {
    this.car = car;
    this.isRightOfWayFull = rightOfWay === 'full';
  }

  /** Makes a new driver's car like this one. */
  load(car: Car, total: number): void {
    for (const { card } of car.safeties) this.protect(kindOf(card));
    this.steps = car.miles / MILES_A_STEP;
    this.twoHundreds = count200s(car);
    this.coups = countCoups(car);
    this.hazard = car.hazard === null ? NONE : kindOf(car.hazard);
    this.needsRoll = car.needsRoll;
    this.limited = car.limited;
    this.total = total;
  }

  /** Copies the car, and not the hand. */
  copy(other: Driver): void {
    this.barred = other.barred;
    this.steps = other.steps;
    this.twoHundreds = other.twoHundreds;
    this.safeties = other.safeties;
    this.coups = other.coups;
    this.hazard = other.hazard;
    this.needsRoll = other.needsRoll;
    this.limited = other.limited;
    this.total = other.total;
  }

  get rolling(): boolean {
    return this.hazard === NONE && !this.needsRoll;
  }

  get held(): number {
    return this.hand.held;
  }

  get safeSteps(): number {
    return this.hand.safeSteps;
  }

  copies(kind: number): number {
    return this.hand.copies(kind);
  }

  /** NONE, which no set of kinds has, if no safety answers the hazard. */
  safetyFor(hazard: number): number {
    if (hazard < STOP) return hazard - ACCIDENT + DRIVING_ACE;
    return hazard === SPEED_LIMIT || this.isRightOfWayFull ? RIGHT_OF_WAY : NONE;
  }

  /** The hazards that could be played on it. */
  exposure(): number {
    const hazards = (this.rolling ? BATTLE_HAZARDS : 0) | (this.limited ? 0 : bit(SPEED_LIMIT));
    return hazards & ~this.barred;
  }

  /** The kinds that its own crew could play on it, held or not. */
  fitting(target: number): number {
    let kinds = ALL_SAFETIES;
    if (this.limited) kinds |= bit(END_OF_LIMIT);
    if (this.hazard !== NONE) return kinds | bit(remedyFor(this.hazard));
    if (this.needsRoll) return kinds | bit(ROLL);
    return kinds | (this.limited ? SLOW_DISTANCES & this.inRange(target) : this.inRange(target));
  }

  /** The distances that neither pass the target nor are a third 200. */
  inRange(target: number): number {
    const left = target - this.steps;
    if (left >= stepsOf(TWO_HUNDRED) && this.twoHundreds < MOST_200S) return span(0, TWO_HUNDRED);
    return bit(Math.min(left, TWO_HUNDRED)) - 1;
  }

  /** Gives a card that fits its effect on this car. */
  lay(kind: number): void {
    if (kind < ACCIDENT) this.drive(kind);
    else if (kind < REPAIR) this.suffer(kind);
    else if (kind < DRIVING_ACE) this.mend(kind);
    else this.protect(kind);
  }

  /** Makes a coup against the hazard just suffered. */
  counter(hazard: number): void {
    if (hazard !== SPEED_LIMIT) this.needsRoll = false;
    this.coups++;
    this.protect(this.safetyFor(hazard));
  }

  private drive(distance: number): void {
    this.steps += stepsOf(distance);
    if (distance === TWO_HUNDRED) this.twoHundreds++;
  }

  private suffer(hazard: number): void {
    if (hazard === SPEED_LIMIT) {
      this.limited = true;
    } else {
      this.hazard = hazard;
      this.needsRoll = !has(this.barred, STOP);
    }
  }

  private mend(remedy: number): void {
    if (remedy === END_OF_LIMIT) this.limited = false;
    else this.hazard = NONE;
    if (remedy === ROLL) this.needsRoll = false;
  }

  private protect(safety: number): void {
    this.safeties++;
    this.barred |= bit(safety === RIGHT_OF_WAY ? SPEED_LIMIT : safety - DRIVING_ACE + ACCIDENT);
    if (safety === RIGHT_OF_WAY) this.limited = false;
    if (safety === this.safetyFor(STOP)) {
      this.barred |= bit(STOP);
      this.needsRoll = false;
    }
    if (has(this.barred, this.hazard)) this.hazard = NONE;
  }
}
