import type { Description, OwnedJoker } from '../../../../shared/games/malatro/pieces.ts';
import { CLASSIC_JOKERS } from './classic.ts';
import { CARD_JOKERS } from './for-cards.ts';
import { PLAY_JOKERS } from './for-plays.ts';
import { RUN_JOKERS } from './for-the-run.ts';
import { GROWING_JOKERS } from './growing.ts';
import type { Joker } from './joker.ts';

/** Shops draw from this list, so any change to it changes the deals of a Run. */
export const JOKERS: readonly Joker[] = [
  ...CLASSIC_JOKERS,
  ...CARD_JOKERS,
  ...PLAY_JOKERS,
  ...GROWING_JOKERS,
  ...RUN_JOKERS,
];

const BY_ID = new Map(JOKERS.map((joker) => [joker.id, joker]));

const PRICES = { common: 4, uncommon: 6, rare: 9 };

export function jokerOf(id: string): Joker {
  const joker = BY_ID.get(id);
  if (!joker) throw new RangeError(`There is no joker called "${id}"`);
  return joker;
}

export function newJoker(id: string): OwnedJoker {
  return { id, count: jokerOf(id).startingCount ?? 0 };
}

export function priceOf(id: string): number {
  return PRICES[jokerOf(id).rarity];
}

export function sellValueOf(id: string): number {
  return Math.max(1, Math.floor(priceOf(id) / 2));
}

export function describeJoker({ id, count }: OwnedJoker): Description {
  const { name, art, text } = jokerOf(id);
  return { id, name, text: text(count), art };
}
