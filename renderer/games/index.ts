import { addToCatalogue, type GameId, type GameMap } from '../../shared/games/index.ts';
import type { GameScreen, GameTile } from './contract.ts';
import { tile as malatro } from './malatro/tile.ts';
import { tile as mickeyMantle } from './mickey-mantle/tile.ts';
import { tile as milleBornes } from './mille-bornes/tile.ts';

const tiles = new Map<GameId, unknown>();
const screens = new Map<GameId, unknown>();

function register<Id extends GameId>(id: Id, tile: GameTile<GameMap[Id]>): void {
  addToCatalogue(id, tile.info);
  tiles.set(id, tile);
}

register('mickey-mantle', mickeyMantle);
register('mille-bornes', milleBornes);
register('malatro', malatro);

export function tileOf<Id extends GameId>(game: Id): GameTile<GameMap[Id]> {
  return tiles.get(game) as GameTile<GameMap[Id]>;
}

export async function loadGameScreen<Id extends GameId>(
  game: Id,
): Promise<GameScreen<GameMap[Id]>> {
  if (!screens.has(game)) screens.set(game, (await tileOf(game).loadScreen()).gameScreen);
  return gameScreenOf(game);
}

/** A game's screen is loaded before the page hears of a table, a Review or an exercise in it. */
export function gameScreenOf<Id extends GameId>(game: Id): GameScreen<GameMap[Id]> {
  if (!screens.has(game)) throw new Error(`The screen of ${game} is not loaded`);
  return screens.get(game) as GameScreen<GameMap[Id]>;
}
