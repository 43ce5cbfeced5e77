import type { GameId } from '../../shared/games/index.ts';
import type { Game } from './contract.ts';
import { mickeyMantle } from './mickey-mantle/index.ts';

export const games = {
  'mickey-mantle': mickeyMantle,
} satisfies Record<GameId, Game>;
