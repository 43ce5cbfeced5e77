import type { GameId } from '../../shared/games/index.ts';
import { mickeyMantleRoom } from './mickey-mantle/index.ts';
import { milleBornesRoom } from './mille-bornes/index.ts';
import type { Room } from './room.ts';

const rooms: Partial<Record<GameId, unknown>> = {
  'mickey-mantle': mickeyMantleRoom,
  'mille-bornes': milleBornesRoom,
};

/** A room is only ever handed its own game's data, so the common screens may forget its types. */
export function roomOf(game: GameId): Room {
  return (rooms[game] ?? mickeyMantleRoom) as Room;
}
