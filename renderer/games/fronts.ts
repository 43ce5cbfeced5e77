import type { GameId, GameMap } from '../../shared/games/index.ts';
import { front as malatro } from './malatro/front.ts';
import { front as mickeyMantle } from './mickey-mantle/front.ts';
import { front as milleBornes } from './mille-bornes/front.ts';
import type { Front } from './room.ts';

const fronts: { [Id in GameId]: Front<GameMap[Id]> } = {
  'mickey-mantle': mickeyMantle,
  'mille-bornes': milleBornes,
  malatro,
};

export function frontOf<Id extends GameId>(game: Id): Front<GameMap[Id]> {
  return fronts[game];
}
