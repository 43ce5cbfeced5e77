import type { GameInfo } from '../contract.ts';
import { malatroInfo } from './malatro/info.ts';
import { mickeyMantleInfo } from './mickey-mantle/info.ts';
import { milleBornesInfo } from './mille-bornes/info.ts';

const registered = {
  'mickey-mantle': mickeyMantleInfo,
  'mille-bornes': milleBornesInfo,
  malatro: malatroInfo,
};

export type GameId = keyof typeof registered;

export const catalogue: Record<GameId, GameInfo> = registered;

export const GAME_IDS = Object.keys(registered) as [GameId, ...GameId[]];
