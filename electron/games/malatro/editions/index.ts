import type { DeckId, ChallengeId } from '../../../../shared/games/malatro/info.ts';
import type {
  BossId,
  Combination,
  FinishId,
  ItemId,
  JokerId,
  PackId,
  PermitId,
  RewardId,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import type { Boss } from '../pieces/boss.ts';
import type { DeckChange } from '../pieces/deck-change.ts';
import type { Joker } from '../pieces/joker.ts';
import type { Edition } from './edition.ts';
import { FIRST_EDITION } from './first/index.ts';
import { SECOND_EDITION } from './second/index.ts';
import { THIRD_EDITION } from './third/index.ts';

/** New content is a new edition. One that has been released never changes. */
export const EDITIONS: ReadonlyMap<number, Edition> = new Map([
  [1, FIRST_EDITION],
  [2, SECOND_EDITION],
  [3, THIRD_EDITION],
]);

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

export function combinationOf(game: InEdition, id: Combination) {
  const combination = editionOf(game).combinations[id];
  if (!combination) throw new RangeError(`There is no combination "${id}"`);
  return combination;
}

export function partsOf(game: InEdition) {
  const { parts } = editionOf(game);
  if (!parts) throw new RangeError(`Edition ${game.edition} has no decks or stakes`);
  return parts;
}

export const finishOf = (game: InEdition, id: FinishId) =>
  found(partsOf(game).finishes, 'finish', id);
export const charmOf = (game: InEdition, id: ItemId) => found(partsOf(game).charms, 'charm', id);
export const packOf = (game: InEdition, id: PackId) => found(partsOf(game).packs, 'pack', id);
export const permitOf = (game: InEdition, id: PermitId) =>
  found(partsOf(game).permits, 'permit', id);
export const rewardOf = (game: InEdition, id: RewardId) =>
  found(partsOf(game).rewards, 'reward', id);
export const deckOf = (game: InEdition, id: DeckId) => found(partsOf(game).decks, 'deck', id);

export const challengeOf = (game: InEdition, id: ChallengeId) =>
  found(partsOf(game).challenges ?? new Map<ChallengeId, never>(), 'challenge', id);
