import { MOST_200S } from '../../../../../shared/games/mille-bornes/cards.ts';
import type { Car } from '../../../../../shared/games/mille-bornes/types.ts';
import { count200s, countCoups } from '../../car.ts';
import {
  ACCIDENT,
  ALL_SAFETIES,
  barredBy,
  BATTLE_HAZARDS,
  bit,
  DRIVING_ACE,
  END_OF_LIMIT,
  has,
  kindOf,
  KINDS,
  MILES_A_STEP,
  NONE,
  remedyFor,
  REPAIR,
  RIGHT_OF_WAY,
  ROLL,
  safetyFor,
  SLOW_DISTANCES,
  span,
  SPEED_LIMIT,
  stepsOf,
  STOP,
  TWO_HUNDRED,
} from './kinds.ts';

/** One seat of a race: a car, and the hand with the drawn card in it. */
export class Driver {
  readonly hand = new Int8Array(KINDS);
  /** The kinds in `hand`. */
  held = 0;
  /** How far the distances below 200 in `hand` would go. */
  safeSteps = 0;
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

  static of(car: Car, total: number): Driver {
    const driver = new Driver();
    for (const { card } of car.safeties) driver.protect(kindOf(card));
    driver.steps = car.miles / MILES_A_STEP;
    driver.twoHundreds = count200s(car);
    driver.coups = countCoups(car);
    driver.hazard = car.hazard === null ? NONE : kindOf(car.hazard);
    driver.needsRoll = car.needsRoll;
    driver.limited = car.limited;
    driver.total = total;
    return driver;
  }

  copy(other: Driver): void {
    this.hand.set(other.hand);
    this.held = other.held;
    this.safeSteps = other.safeSteps;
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

  copies(kind: number): number {
    return this.hand[kind] ?? 0;
  }

  take(kind: number): void {
    this.hand[kind] = this.copies(kind) + 1;
    this.held |= bit(kind);
    if (kind < TWO_HUNDRED) this.safeSteps += stepsOf(kind);
  }

  giveUp(kind: number): void {
    const left = this.copies(kind) - 1;
    this.hand[kind] = left;
    if (left === 0) this.held &= ~bit(kind);
    if (kind < TWO_HUNDRED) this.safeSteps -= stepsOf(kind);
  }

  /** The kinds that it could play, held or not. */
  fitting(opponent: Driver, target: number): number {
    let hazards = opponent.rolling ? BATTLE_HAZARDS : 0;
    if (!opponent.limited) hazards |= bit(SPEED_LIMIT);
    let kinds = ALL_SAFETIES | (hazards & ~opponent.barred);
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

  /** Gives a card that fits its effect, on this car or the opponent's. */
  lay(kind: number, opponent: Driver): void {
    if (kind < ACCIDENT) this.drive(kind);
    else if (kind < REPAIR) opponent.suffer(kind);
    else if (kind < DRIVING_ACE) this.mend(kind);
    else this.protect(kind);
  }

  /** Makes a coup against the hazard just suffered. */
  counter(hazard: number): void {
    if (hazard !== SPEED_LIMIT) this.needsRoll = false;
    this.coups++;
    this.protect(safetyFor(hazard));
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
    this.barred |= barredBy(safety);
    if (this.hazard !== NONE && has(this.barred, this.hazard)) this.hazard = NONE;
    if (safety === RIGHT_OF_WAY) {
      this.needsRoll = false;
      this.limited = false;
    }
  }
}
