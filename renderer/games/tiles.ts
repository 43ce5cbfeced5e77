import type { GameId, GameMap } from '../../shared/games/index.ts';
import { tile as malatro } from './malatro/tile.ts';
import { tile as mickeyMantle } from './mickey-mantle/tile.ts';
import { tile as milleBornes } from './mille-bornes/tile.ts';
import type { GameTile } from './contract.ts';

const tiles: { [Id in GameId]: GameTile<GameMap[Id]> } = {
  'mickey-mantle': mickeyMantle,
  'mille-bornes': milleBornes,
  malatro,
};

export function tileOf<Id extends GameId>(game: Id): GameTile<GameMap[Id]> {
  return tiles[game];
}
