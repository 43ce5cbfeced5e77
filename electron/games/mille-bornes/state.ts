import * as v from 'valibot';
import { CARDS, type Card } from '../../../shared/games/mille-bornes/cards.ts';
import {
  EXTENDED_TRIP,
  HAND_SIZES,
  milleBornesInfo,
  type Options,
} from '../../../shared/games/mille-bornes/info.ts';
import {
  at,
  carOf,
  carsAt,
  deckOf,
  rivalsOf,
  seatsAt,
  tableOf,
  tripOf,
} from '../../../shared/games/mille-bornes/table.ts';
import type { Action, ByCar, BySeat, Car, Seat } from '../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../shared/games/mille-bornes/notation.ts';
import { randomFor } from '../random.ts';
import { checkStackedDeck } from '../stacked-deck.ts';
import { newCar, type Road } from './car.ts';

/** All that is kept of a hand once the next is dealt. */
interface FinishedHand {
  points: ByCar<number>;
  miles: ByCar<number>;
  coups: ByCar<number>;
}

type Rules = Omit<Options, 'first'>;

interface Match extends Rules {
  seed: number;
  finished: FinishedHand[];
}

export interface State extends Match {
  first: Seat;
  turn: Seat;
  /** A seat that is asked for a coup before that turn begins. */
  asked?: Seat;
  stage: 'draw' | 'play' | 'extension' | 'ended';
  /** Each in the order of `CARDS`. */
  hands: BySeat<Card[]>;
  /** It belongs to the seat whose turn it is. */
  drawn: Card | null;
  /** The top card is first. */
  drawPile: Card[];
  discards: Card[];
  cars: ByCar<Car>;
  extendedBy: CarNumber | null;
  completedBy: CarNumber | null;
  history: Action[];
}

/** What a state and a view have in common. */
type Position = Rules & Pick<State, 'cars' | 'extendedBy'>;

export const sorted = (cards: readonly Card[]) =>
  cards.toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b));

export const targetOf = (position: Position) =>
  position.extendedBy === null ? tripOf(position) : EXTENDED_TRIP;

export function roadOf(position: Position, seat: Seat): Road {
  const { cars, rightOfWay } = position;
  return {
    own: at(cars, carOf(position, seat)),
    rivals: rivalsOf(position, seat).map((car) => at(cars, car)),
    target: targetOf(position),
    rightOfWay,
  };
}

/** The seat's hand with its drawn card. */
export function heldBy({ hands, drawn, turn }: State, seat: Seat): Card[] {
  const hand = at(hands, seat);
  return drawn !== null && seat === turn ? sorted([...hand, drawn]) : hand;
}

/** Defaults are left out, as they are from the states that earlier releases stored. */
export function rulesOf(options: Rules): Rules {
  const { rules, players, length, rightOfWay } = tableOf(options);
  return {
    rules,
    ...(players !== 2 && { players }),
    ...(length !== 'match' && { length }),
    ...(rightOfWay !== 'full' && { rightOfWay }),
  };
}

export function deal(match: Match, first: Seat, stacked?: Card[]): State {
  const { rules, seed, finished } = match;
  const seats = seatsAt(match);
  const deck = stacked ?? randomFor(seed, 'deal', finished.length).shuffle(deckOf(match));
  const dealt = deck.slice(0, seats.length * HAND_SIZES[rules]);
  const dealtTo = (seat: Seat) =>
    dealt.filter((_, place) => (first + place) % seats.length === seat);
  return {
    ...rulesOf(match),
    seed,
    finished,
    first,
    turn: first,
    stage: 'draw',
    hands: seats.map(dealtTo).map(sorted),
    drawn: null,
    drawPile: deck.slice(dealt.length),
    discards: [],
    cars: carsAt(match).map(newCar),
    extendedBy: null,
    completedBy: null,
    history: [],
  };
}

export function start(options: Options, seed: number, stackedDeck?: readonly string[]): State {
  const { first, ...rules } = v.parse(milleBornesInfo.optionsSchema, options);
  return deal(
    { ...rules, seed, finished: [] },
    first ?? randomFor(seed, 'first').pick(seatsAt(rules)),
    stackedDeck && checkStackedDeck(stackedDeck, deckOf(rules)),
  );
}
