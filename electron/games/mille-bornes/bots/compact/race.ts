import { EXTENDED_TRIP, TRIP } from '../../../../../shared/games/mille-bornes/info.ts';
import {
  at,
  carsAt,
  deckOf,
  hasTeams,
  seatsAt,
  tripOf,
} from '../../../../../shared/games/mille-bornes/table.ts';
import type { Table } from '../../../../../shared/games/mille-bornes/types.ts';
import { Driver } from './driver.ts';
import { Hand } from './hand.ts';
import {
  AIMED,
  ALL_HAZARDS,
  carAimedAt,
  COUP,
  DISCARD,
  DRAW,
  DRIVING_ACE,
  EXTEND,
  has,
  hazardAimed,
  KINDS,
  MILES_A_STEP,
  NONE,
  PASS,
} from './kinds.ts';

export const DRAWING = 0;
export const PLAYING = 1;
export const AT_700 = 2;
export const ENDED = 3;

const LARGEST_DECK = deckOf({ players: 6 }).length;

/** One hand under the same rules as `play`, changed in place and without checks, for playouts. */
export class Race {
  readonly standard: boolean;
  /** Whether this one hand is the whole game. */
  readonly isSingle: boolean;
  readonly hasTeams: boolean;
  /** By car. */
  readonly drivers: Driver[];
  /** By seat. */
  readonly hands: Hand[];
  /** The seat from whose view the race was set up. */
  viewer = 0;
  /** The seat to act, and its car. */
  seat = 0;
  mover: Driver;
  /** The mover's rivals: the one with more miles and the other. With two cars they are the same. */
  rival: Driver;
  trailer: Driver;
  /**
   * The `drawCount` cards from `bottom` up. Copies of a race share it, as no move writes to it.
   * The viewer and the others draw from opposite ends. That is as random as drawing from the top, and
   * an extra turn no longer swaps their cards, so two moves tried in one world differ less by luck.
   */
  pile = new Int8Array(LARGEST_DECK);
  bottom = 0;
  drawCount = 0;
  /** How many of each kind are in the hands and the pile. */
  readonly unshown = new Int8Array(KINDS);
  stage = DRAWING;
  target: number;
  /** The hazard that the mover can answer with a coup. */
  hit = NONE;
  /** Whose turn it is if the mover lets that coup go. */
  due = 0;
  extender: Driver | null = null;
  completer: Driver | null = null;

  constructor(table: Table) {
    this.standard = table.rules === 'standard';
    this.isSingle = table.length === 'race';
    this.hasTeams = hasTeams(table);
    this.drivers = carsAt(table).map((car) => new Driver(car, table));
    this.hands = seatsAt(table).map(() => new Hand());
    this.mover = this.rival = this.trailer = at(this.drivers, 0);
    this.target = tripOf(table) / MILES_A_STEP;
  }

  /** The other race must be at the same table, and still running. */
  copy(other: Race): void {
    for (const driver of this.drivers) driver.copy(at(other.drivers, driver.car));
    this.hands.forEach((hand, seat) => hand.copy(at(other.hands, seat)));
    this.viewer = other.viewer;
    this.pile = other.pile;
    this.bottom = other.bottom;
    this.drawCount = other.drawCount;
    this.unshown.set(other.unshown);
    this.stage = other.stage;
    this.target = other.target;
    this.hit = other.hit;
    this.due = other.due;
    this.extender = other.extender && at(this.drivers, other.extender.car);
    this.completer = null;
    this.sit(other.seat);
  }

  get mayExtend(): boolean {
    return this.target === TRIP / MILES_A_STEP;
  }

  /** Makes this the seat to act. */
  sit(seat: number): void {
    const { drivers } = this;
    const next = at(drivers, (seat + 1) % drivers.length);
    const last = at(drivers, (seat + drivers.length - 1) % drivers.length);
    this.seat = seat;
    this.mover = at(drivers, seat % drivers.length);
    this.mover.hand = at(this.hands, seat);
    this.rival = last.steps > next.steps ? last : next;
    this.trailer = last.steps > next.steps ? next : last;
  }

  /** How many of a kind the mover has not seen: they are in the pile or another hand. */
  unseen(kind: number): number {
    return (this.unshown[kind] ?? 0) - this.mover.copies(kind);
  }

  /** The kinds that the mover could play, held or not. */
  fitting(): number {
    return this.mover.fitting(this.target) | this.rival.exposure() | this.trailer.exposure();
  }

  playable(): number {
    return this.mover.held & this.fitting();
  }

  coupIsOffered(): boolean {
    return this.hit !== NONE;
  }

  /** The move must be legal. */
  make(move: number): void {
    const hit = this.hit;
    this.hit = NONE;
    if (move === DRAW) this.draw();
    else if (move < DISCARD) this.play(move);
    else if (move < DRAW) this.discard(move - DISCARD);
    else if (move >= AIMED) this.attack(hazardAimed(move), at(this.drivers, carAimedAt(move)));
    else if (move === COUP) this.coup(hit);
    else if (move === PASS) this.sit(this.due);
    else if (move === EXTEND) this.extend();
    else this.complete();
  }

  private show(kind: number): void {
    this.mover.hand.giveUp(kind);
    this.unshown[kind] = (this.unshown[kind] ?? 0) - 1;
  }

  private takeCard(): void {
    if (this.drawCount === 0) return;
    this.drawCount--;
    const place = this.seat === this.viewer ? this.bottom + this.drawCount : this.bottom++;
    this.mover.hand.take(this.pile[place] ?? 0);
  }

  private draw(): void {
    this.takeCard();
    this.stage = this.drawCount === 0 && this.nobodyCanPlay() ? ENDED : PLAYING;
  }

  private play(kind: number): void {
    if (has(ALL_HAZARDS, kind)) return this.attack(kind, this.rival);
    this.show(kind);
    this.mover.lay(kind);
    if (kind >= DRIVING_ACE) this.beginTurn();
    else if (this.mover.steps < this.target) this.passTurn();
    else if (this.mayExtend) this.stage = AT_700;
    else this.complete();
  }

  private attack(hazard: number, victim: Driver): void {
    this.show(hazard);
    victim.lay(hazard);
    this.passTurn();
    for (let seat = victim.car; seat < this.hands.length; seat += this.drivers.length) {
      if (!has(at(this.hands, seat).held, victim.safetyFor(hazard))) continue;
      this.hit = hazard;
      this.due = this.seat;
      this.sit(seat);
    }
  }

  private discard(kind: number): void {
    this.show(kind);
    this.passTurn();
  }

  private coup(hazard: number): void {
    this.show(this.mover.safetyFor(hazard));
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
    const { seat } = this;
    let playable = this.playable();
    for (let other = 0; other < this.hands.length && playable === 0; other++) {
      this.sit(other);
      playable = this.playable();
    }
    this.sit(seat);
    return playable === 0;
  }

  private passTurn(): void {
    this.sit((this.seat + 1) % this.hands.length);
    this.beginTurn();
  }

  private beginTurn(): void {
    if (this.drawCount > 0) this.stage = DRAWING;
    else if (this.nobodyCanPlay()) this.stage = ENDED;
    else if (this.mover.held === 0) this.passTurn();
    else this.stage = PLAYING;
  }
}
