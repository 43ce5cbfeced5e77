import type { GameId, GameMap } from '../../shared/games/index.ts';
import type { Room } from './room.ts';

type Rooms = { [Id in GameId]: Room<GameMap[Id]> };

const loaders: { [Id in GameId]: () => Promise<{ room: Rooms[Id] }> } = {
  'mickey-mantle': () => import('./mickey-mantle/index.ts'),
  'mille-bornes': () => import('./mille-bornes/index.ts'),
  malatro: () => import('./malatro/index.ts'),
};

const loaded: Partial<Rooms> = {};

export async function loadRoom<Id extends GameId>(game: Id): Promise<Room<GameMap[Id]>> {
  return (loaded[game] ??= (await loaders[game]()).room);
}

/** The room of a table or a review is loaded before the page hears of either. */
export function roomOf<Id extends GameId>(game: Id): Room<GameMap[Id]> {
  const room = loaded[game];
  if (!room) throw new Error(`The room of ${game} is not loaded`);
  return room;
}
