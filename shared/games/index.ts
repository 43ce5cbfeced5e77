import type { GameInfo } from '../contract.ts';
import { malatroInfo } from './malatro/info.ts';
import type { Malatro } from './malatro/types.ts';
import { mickeyMantleInfo } from './mickey-mantle/info.ts';
import type { MickeyMantle } from './mickey-mantle/types.ts';
import { milleBornesInfo } from './mille-bornes/info.ts';
import type { MilleBornes } from './mille-bornes/types.ts';

/** Each game's types by its id. Every registry is checked against this. */
export interface GameMap {
  'mickey-mantle': MickeyMantle;
  'mille-bornes': MilleBornes;
  malatro: Malatro;
}

export type GameId = keyof GameMap;

/**
 * The one deliberate erasure. The table, the record and the common screens serve whichever game
 * is in play, so their types forget which it is. They hand a game only what came with its own id.
 */
export type AnyGame = GameMap[GameId];

const catalogue: { [Id in GameId]: GameInfo<GameMap[Id]['options']> } = {
  'mickey-mantle': mickeyMantleInfo,
  'mille-bornes': milleBornesInfo,
  malatro: malatroInfo,
};

export const GAME_IDS = Object.keys(catalogue) as [GameId, ...GameId[]];

export function infoOf<Id extends GameId>(game: Id): GameInfo<GameMap[Id]['options']> {
  return catalogue[game];
}

/** A game without opponents has no level and no pace. */
export function hasOpponents(game: GameId): boolean {
  const { seating, defaultOptions } = infoOf(game);
  return seating(defaultOptions).count > 1;
}
