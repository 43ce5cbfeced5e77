import type { GameId } from '../../shared/games/index.ts';
import type { Game } from './contract.ts';
import { malatro } from './malatro/index.ts';
import { mickeyMantle } from './mickey-mantle/index.ts';
import { milleBornes } from './mille-bornes/index.ts';

export const games = {
  'mickey-mantle': mickeyMantle,
  'mille-bornes': milleBornes,
  malatro,
} satisfies Record<GameId, Game>;
