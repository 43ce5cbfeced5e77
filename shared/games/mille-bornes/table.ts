// What follows from the size of the table and its house rules. A view will do as a `Table`.
import { CARD_COUNTS, CARDS, FAMILIES, HAZARDS } from './cards.ts';
import type { Card, Hazard, Safety } from './cards.ts';
import { EXTENDED_TRIP, TRIP, type Options } from './info.ts';
import type { Seat, Table } from './types.ts';
import type { CarNumber } from './notation.ts';

type Size = Pick<Options, 'players'>;

export function tableOf(options: Options): Table {
  const { rules, players = 2, length = 'match', rightOfWay = 'full' } = options;
  return { rules, players, length, rightOfWay };
}

/** What a list holds for a seat or a car. */
export function at<Item>(items: readonly Item[], place: number): Item {
  const item = items[place];
  if (item === undefined) throw new RangeError(`This table has no seat or car ${place}`);
  return item;
}

const upTo = (count: number) => Array.from({ length: count }, (_, place) => place);

export const hasTeams = ({ players = 2 }: Size): boolean => players > 3;

export const carCount = ({ players = 2 }: Size): number => (players % 3 === 0 ? 3 : 2);

export const seatsAt = ({ players = 2 }: Size): Seat[] => upTo(players);

export const carsAt = (table: Size): CarNumber[] => upTo(carCount(table));

export const carOf = (table: Size, seat: Seat): CarNumber => seat % carCount(table);

/** The one or two seats that drive a car. */
export const crewOf = (table: Size, car: CarNumber): Seat[] =>
  seatsAt(table).filter((seat) => carOf(table, seat) === car);

/** The cars that a seat races against, lowest first. */
export const rivalsOf = (table: Size, seat: Seat): CarNumber[] =>
  carsAt(table).filter((car) => car !== carOf(table, seat));

export const seatAfter = ({ players = 2 }: Size, seat: Seat): Seat => (seat + 1) % players;

/** The car that a seat's hazard lands on. */
export const carHitBy = (table: Size, { seat, on }: { seat: Seat; on?: CarNumber }): CarNumber =>
  on ?? carOf(table, seat + 1);

/** Four players race to 1000 from the start, and cannot extend. */
export const tripOf = ({ players }: Size): number => (players === 4 ? EXTENDED_TRIP : TRIP);

/** Teams play with one more of each hazard. */
export function cardCounts(table: Size): Record<Card, number> {
  const counts = { ...CARD_COUNTS };
  if (hasTeams(table)) for (const hazard of HAZARDS) counts[hazard]++;
  return counts;
}

export function deckOf(table: Size): Card[] {
  const counts = cardCounts(table);
  return CARDS.flatMap((card) => Array.from({ length: counts[card] }, () => card));
}

/** Null for Stop, when Right of Way is for limits only. */
export function safetyAgainst(table: Pick<Options, 'rightOfWay'>, hazard: Hazard): Safety | null {
  return hazard === 'stop' && table.rightOfWay === 'limit-only' ? null : FAMILIES[hazard].safety;
}
