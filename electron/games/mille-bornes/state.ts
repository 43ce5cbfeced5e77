import * as v from 'valibot';
import { CARDS, DECK, type Card } from '../../../shared/games/mille-bornes/cards.ts';
import {
  EXTENDED_TRIP,
  HAND_SIZES,
  milleBornesInfo,
  TRIP,
} from '../../../shared/games/mille-bornes/info.ts';
import type { Options, RuleSet } from '../../../shared/games/mille-bornes/info.ts';
import type { Action, Car, Pair, Seat } from '../../../shared/games/mille-bornes/types.ts';
import { chanceFor } from '../chance.ts';
import { checkStackedDeck } from '../stacked-deck.ts';
import { newCar, type Road } from './car.ts';

export const SEATS: Pair<Seat> = [0, 1];

/** All that is kept of a hand once the next is dealt. */
interface FinishedHand {
  points: Pair<number>;
  miles: Pair<number>;
  coups: Pair<number>;
}

interface Match {
  rules: RuleSet;
  seed: number;
  finished: FinishedHand[];
}

export interface State extends Match {
  first: Seat;
  turn: Seat;
  stage: 'draw' | 'play' | 'extension' | 'ended';
  /** Each in the order of `CARDS`. */
  hands: Pair<Card[]>;
  /** It belongs to the seat whose turn it is. */
  drawn: Card | null;
  /** The top card is first. */
  drawPile: Card[];
  discards: Card[];
  cars: Pair<Car>;
  extendedBy: Seat | null;
  completedBy: Seat | null;
  history: Action[];
}

export const opponentOf = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const forBoth = <Item>(make: (seat: Seat) => Item): Pair<Item> => [make(0), make(1)];

export const replaced = <Item>(pair: Pair<Item>, seat: Seat, item: Item) =>
  forBoth((owner) => (owner === seat ? item : pair[owner]));

export const sorted = (cards: readonly Card[]) =>
  cards.toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b));

export const targetOf = (extendedBy: Seat | null) => (extendedBy === null ? TRIP : EXTENDED_TRIP);

export function roadOf({ cars, extendedBy }: Pick<State, 'cars' | 'extendedBy'>, seat: Seat): Road {
  return { own: cars[seat], theirs: cars[opponentOf(seat)], target: targetOf(extendedBy) };
}

/** The seat's hand with its drawn card. */
export function heldBy({ hands, drawn, turn }: State, seat: Seat): Card[] {
  return drawn !== null && seat === turn ? sorted([...hands[seat], drawn]) : hands[seat];
}

export function deal({ rules, seed, finished }: Match, first: Seat, stacked?: Card[]): State {
  const deck = stacked ?? chanceFor(seed, 'deal', finished.length).shuffle(DECK);
  const dealt = deck.slice(0, 2 * HAND_SIZES[rules]);
  return {
    rules,
    seed,
    finished,
    first,
    turn: first,
    stage: 'draw',
    hands: forBoth((seat) => sorted(dealt.filter((_, place) => (first + place) % 2 === seat))),
    drawn: null,
    drawPile: deck.slice(dealt.length),
    discards: [],
    cars: forBoth(newCar),
    extendedBy: null,
    completedBy: null,
    history: [],
  };
}

export function start(options: Options, seed: number, stackedDeck?: readonly string[]): State {
  const { rules, first } = v.parse(milleBornesInfo.optionsSchema, options);
  return deal(
    { rules, seed, finished: [] },
    first ?? chanceFor(seed, 'first').pick(SEATS),
    stackedDeck && checkStackedDeck(stackedDeck, DECK),
  );
}
