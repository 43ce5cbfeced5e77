import type { GameId, GameMap } from '../../../shared/games/index.ts';
import { puzzler as malatro } from '../malatro/ideas.ts';
import { puzzler as mickeyMantle } from '../mickey-mantle/ideas.ts';
import { puzzler as milleBornes } from '../mille-bornes/ideas.ts';
import type { Puzzler } from './puzzler.ts';

const puzzlers: { [Id in GameId]: Puzzler<GameMap[Id]> } = {
  'mickey-mantle': mickeyMantle,
  'mille-bornes': milleBornes,
  malatro,
};

export const puzzlerOf = <Id extends GameId>(game: Id): Puzzler<GameMap[Id]> => puzzlers[game];
