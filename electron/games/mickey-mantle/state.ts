import * as v from 'valibot';
import { DECK, type Card } from '../../../shared/cards.ts';
import {
  houseIn,
  optionsSchema,
  seatCount,
  USUAL_HOUSE,
  type House,
  type Options,
} from '../../../shared/games/mickey-mantle/options.ts';
import type { Layout, Turn } from '../../../shared/games/mickey-mantle/types.ts';
import { randomFor } from '../random.ts';
import { checkStackedDeck } from '../stacked-deck.ts';

export interface MatchState {
  seed: number;
  /** The seat that got this deal's first card. */
  firstSeat: number;
  /** For each finished deal, the cards left in each hand. */
  left: number[][];
}

/** Stored games are compared with their replays, so the usual tables have no optional key. */
export interface State {
  /** The seat that moves first in this deal. */
  first: number;
  /** Each in the order of `DECK`. */
  hands: Card[][];
  history: Turn[];
  house?: House;
  match?: MatchState;
}

export const layoutOf = ({ history, house = USUAL_HOUSE }: State): Layout => ({ history, house });

export const countsOf = ({ hands }: State): number[] => hands.map((hand) => hand.length);

export function dealOut(
  deck: readonly Card[],
  seats: number,
  firstSeat: number,
  house: House,
): State {
  const dealtTo = (card: Card) => (firstSeat + deck.indexOf(card)) % seats;
  const hands = Array.from({ length: seats }, (_, seat) =>
    DECK.filter((card) => dealtTo(card) === seat),
  );
  return { first: house.opening === '7D' ? dealtTo('7D') : firstSeat, hands, history: [] };
}

export function start(options: Options, seed: number, stackedDeck?: readonly string[]): State {
  const checked = v.parse(optionsSchema, options);
  const seats = seatCount(checked);
  const house = houseIn(checked);
  const firstSeat = checked.first ?? randomFor(seed, 'first').below(seats);
  const deck = stackedDeck
    ? checkStackedDeck(stackedDeck, DECK)
    : randomFor(seed, 'deal').shuffle(DECK);

  return {
    ...dealOut(deck, seats, firstSeat, house),
    ...('seats' in checked && { house }),
    ...(checked.length === 'match' && { match: { seed, firstSeat, left: [] } }),
  };
}
