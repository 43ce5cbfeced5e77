import * as v from 'valibot';
import { DECK, type Card } from '../../../shared/cards.ts';
import { mickeyMantleInfo, seatCount } from '../../../shared/games/mickey-mantle/info.ts';
import type { Options } from '../../../shared/games/mickey-mantle/info.ts';
import type { Move } from '../../../shared/games/mickey-mantle/types.ts';
import { chanceFor } from '../chance.ts';
import { checkStackedDeck } from '../stacked-deck.ts';

export interface State {
  first: number;
  /** Each in the order of `DECK`. */
  hands: Card[][];
  history: Move[];
}

export function start(options: Options, seed: number, stackedDeck?: readonly string[]): State {
  const checked = v.parse(mickeyMantleInfo.optionsSchema, options);
  const seats = seatCount(checked.computers);
  const first = checked.first ?? chanceFor(seed, 'first').below(seats);
  const deck = stackedDeck
    ? checkStackedDeck(stackedDeck, DECK)
    : chanceFor(seed, 'deal').shuffle(DECK);

  const dealtTo = (card: Card) => (first + deck.indexOf(card)) % seats;
  const hands = Array.from({ length: seats }, (_, seat) =>
    DECK.filter((card) => dealtTo(card) === seat),
  );
  return { first, hands, history: [] };
}
