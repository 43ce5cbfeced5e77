// The games that this process has. `electron/games/index.ts` and `renderer/games/index.ts` fill it.
import type { GameInfo } from '../contract.ts';

/** Each game's types by its id. A game adds itself, in its `types.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface GameMap {}

export type GameId = keyof GameMap;

/**
 * The table, the record and the common screens serve whichever game is in play, so their types
 * forget which it is. They hand a game only what came with its own id.
 */
export type AnyGame = GameMap[GameId];

/** In the order in which they are shown. */
export const GAME_IDS: GameId[] = [];

const catalogue = new Map<GameId, unknown>();

export function addToCatalogue<Id extends GameId>(
  game: Id,
  info: GameInfo<GameMap[Id]['options']>,
): void {
  if (!catalogue.has(game)) GAME_IDS.push(game);
  catalogue.set(game, info);
}

export function infoOf<Id extends GameId>(game: Id): GameInfo<GameMap[Id]['options']> {
  return catalogue.get(game) as GameInfo<GameMap[Id]['options']>;
}

/** A game without opponents has no level and no pace. */
export function hasOpponents(game: GameId): boolean {
  const { seating, defaultOptions } = infoOf(game);
  return seating(defaultOptions).count > 1;
}
