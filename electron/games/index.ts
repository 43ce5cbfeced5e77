import type { GameId } from '../../shared/games/index.ts';
import type { Game } from './contract.ts';
import { mickeyMantle } from './mickey-mantle/index.ts';
import { milleBornes } from './mille-bornes/index.ts';

export const games = {
  'mickey-mantle': mickeyMantle,
  'mille-bornes': milleBornes,
} satisfies Record<GameId, Game>;
