import type { GameId } from '../../shared/games/index.ts';
import { malatroRoom } from './malatro/index.ts';
import { mickeyMantleRoom } from './mickey-mantle/index.ts';
import { milleBornesRoom } from './mille-bornes/index.ts';
import type { Room } from './room.ts';

const rooms: Record<GameId, unknown> = {
  'mickey-mantle': mickeyMantleRoom,
  'mille-bornes': milleBornesRoom,
  malatro: malatroRoom,
};

/** A room is only ever handed its own game's data, so the common screens may forget its types. */
export function roomOf(game: GameId): Room {
  return rooms[game] as Room;
}
