import type { GameId, GameMap } from '../../shared/games/index.ts';
import { malatroRoom } from './malatro/index.ts';
import { mickeyMantleRoom } from './mickey-mantle/index.ts';
import { milleBornesRoom } from './mille-bornes/index.ts';
import type { Room } from './room.ts';

const rooms: { [Id in GameId]: Room<GameMap[Id]> } = {
  'mickey-mantle': mickeyMantleRoom,
  'mille-bornes': milleBornesRoom,
  malatro: malatroRoom,
};

export function roomOf<Id extends GameId>(game: Id): Room<GameMap[Id]> {
  return rooms[game];
}
