import { deckOf } from '../../../../../shared/games/mille-bornes/table.ts';
import { SAFETIES } from '../../../../../shared/games/mille-bornes/cards.ts';
import { EXTENDED_TRIP, TRIP } from '../../../../../shared/games/mille-bornes/info.ts';
import { BONUSES } from '../../score.ts';
import { Driver } from './driver.ts';
import {
  ACCIDENT,
  COUP,
  DISCARD,
  DRAW,
  DRIVING_ACE,
  EXTEND,
  has,
  KINDS,
  MILES_A_STEP,
  NONE,
  REPAIR,
  safetyFor,
} from './kinds.ts';

export const DRAWING = 0;
export const PLAYING = 1;
export const AT_700 = 2;
export const ENDED = 3;

/** One hand under the same rules as `play`, changed in place and without checks, for playouts. */
export class Race {
  /** The seat from whose view the race was set up. */
  readonly own = new Driver();
  readonly rival = new Driver();
  mover = this.own;
  waiter = this.rival;
  /**
   * The `drawCount` cards from `bottom` up. Copies of a race share it, as no move writes to it.
   * The drivers draw from opposite ends. That is as random as drawing from the top, and an extra
   * turn no longer swaps their cards, so two moves tried in one world differ less by luck.
   */
  pile = new Int8Array(deckOf({}).length);
  bottom = 0;
  drawCount = 0;
  /** How many of each kind are in the hands and the pile. */
  readonly unshown = new Int8Array(KINDS);
  standard = false;
  stage = DRAWING;
  target = TRIP / MILES_A_STEP;
  /** The hazard played on the mover a moment ago. */
  hit = NONE;
  extender: Driver | null = null;
  completer: Driver | null = null;

  /** The other race must still be running. */
  copy(other: Race): void {
    const alike = (driver: Driver) => (driver === other.own ? this.own : this.rival);
    this.own.copy(other.own);
    this.rival.copy(other.rival);
    this.mover = alike(other.mover);
    this.waiter = alike(other.waiter);
    this.pile = other.pile;
    this.bottom = other.bottom;
    this.drawCount = other.drawCount;
    this.unshown.set(other.unshown);
    this.standard = other.standard;
    this.stage = other.stage;
    this.target = other.target;
    this.hit = other.hit;
    this.extender = other.extender && alike(other.extender);
    this.completer = null;
  }

  /** How many of a kind the mover has not seen: they are in the pile or the other hand. */
  unseen(kind: number): number {
    return (this.unshown[kind] ?? 0) - this.mover.copies(kind);
  }

  playable(): number {
    return this.mover.held & this.mover.fitting(this.waiter, this.target);
  }

  coupIsOffered(): boolean {
    return this.hit !== NONE && has(this.mover.held, safetyFor(this.hit));
  }

  /** The move must be legal. */
  make(move: number): void {
    const hit = this.hit;
    this.hit = NONE;
    if (move === DRAW) this.draw();
    else if (move < DISCARD) this.play(move);
    else if (move < DRAW) this.discard(move - DISCARD);
    else if (move === COUP) this.coup(hit);
    else if (move === EXTEND) this.extend();
    else this.complete();
  }

  /** The driver's score for the hand, were it to end with `completer` completing the trip. */
  points(driver: Driver, completer = this.completer): number {
    const opponent = driver === this.own ? this.rival : this.own;
    const extended = this.extender !== null;
    let points = driver.steps * MILES_A_STEP + driver.coups * BONUSES.coups;
    if (this.standard) {
      points += driver.safeties * BONUSES.safeties;
      if (driver.safeties === SAFETIES.length) points += BONUSES['all-safeties'];
    }
    if (completer !== driver) {
      const forfeited = this.standard && this.extender === opponent && completer === null;
      return forfeited ? points + BONUSES.extension : points;
    }
    if (this.drawCount === 0) points += BONUSES['delayed-action'];
    if (driver.twoHundreds === 0) points += BONUSES['safe-trip'];
    if (opponent.steps === 0 && (this.standard || extended)) points += BONUSES['shut-out'];
    return points + BONUSES.trip + (extended ? BONUSES.extension : 0);
  }

  private show(kind: number): void {
    this.mover.giveUp(kind);
    this.unshown[kind] = (this.unshown[kind] ?? 0) - 1;
  }

  private takeCard(): void {
    if (this.drawCount === 0) return;
    this.drawCount--;
    const place = this.mover === this.own ? this.bottom + this.drawCount : this.bottom++;
    this.mover.take(this.pile[place] ?? 0);
  }

  private draw(): void {
    this.takeCard();
    this.stage = this.drawCount === 0 && this.nobodyCanPlay() ? ENDED : PLAYING;
  }

  private play(kind: number): void {
    this.show(kind);
    this.mover.lay(kind, this.waiter);
    if (kind >= ACCIDENT && kind < REPAIR && this.waiter.held !== 0) this.hit = kind;

    if (kind >= DRIVING_ACE) this.beginTurn();
    else if (this.mover.steps < this.target) this.passTurn();
    else if (this.extender === null) this.stage = AT_700;
    else this.complete();
  }

  private discard(kind: number): void {
    this.show(kind);
    this.passTurn();
  }

  private coup(hazard: number): void {
    this.show(safetyFor(hazard));
    this.mover.counter(hazard);
    this.takeCard();
    this.beginTurn();
  }

  private extend(): void {
    this.extender = this.mover;
    this.target = EXTENDED_TRIP / MILES_A_STEP;
    this.passTurn();
  }

  private complete(): void {
    this.completer = this.mover;
    this.stage = ENDED;
  }

  private nobodyCanPlay(): boolean {
    const { mover, waiter, target } = this;
    return this.playable() === 0 && (waiter.held & waiter.fitting(mover, target)) === 0;
  }

  private swapSeats(): void {
    const mover = this.mover;
    this.mover = this.waiter;
    this.waiter = mover;
  }

  private passTurn(): void {
    this.swapSeats();
    this.beginTurn();
  }

  private beginTurn(): void {
    if (this.drawCount > 0) this.stage = DRAWING;
    else this.stage = this.nobodyCanPlay() ? ENDED : PLAYING;
    if (this.drawCount === 0 && this.mover.held === 0) this.swapSeats();
  }
}
