import type {
  BossId,
  Combination,
  ItemId,
  JokerId,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import type { Boss } from '../pieces/boss.ts';
import type { DeckChange } from '../pieces/deck-change.ts';
import type { Joker } from '../pieces/joker.ts';
import type { Edition } from './edition.ts';
import { FIRST_EDITION } from './first/index.ts';

/** New content is a new edition. One that has been released never changes. */
export const EDITIONS: ReadonlyMap<number, Edition> = new Map([[1, FIRST_EDITION]]);

/** Anything that names its edition: a state, a view or a position. */
export type InEdition = Pick<Position, 'edition'>;

function found<Key, Item>(items: ReadonlyMap<Key, Item>, what: string, key: Key): Item {
  const item = items.get(key);
  if (!item) throw new RangeError(`There is no ${what} "${String(key)}"`);
  return item;
}

export const editionOf = ({ edition }: InEdition): Edition => found(EDITIONS, 'edition', edition);

/** From the weakest to the strongest. */
export const combinationsIn = (game: InEdition) =>
  Object.keys(editionOf(game).combinations) as Combination[];

export const jokerOf = (game: InEdition, id: JokerId): Joker =>
  found(editionOf(game).jokers, 'joker', id);

export const deckChangeOf = (game: InEdition, id: ItemId): DeckChange =>
  found(editionOf(game).deckChanges, 'change to the deck', id);

export function bossOf(game: InEdition, id: BossId | null): Boss | undefined {
  return id === null ? undefined : editionOf(game).bosses.get(id);
}
