import type { GameTile } from '../../../renderer/games/contract.ts';
import { info } from './info.ts';
import type { FiveTricks } from './types.ts';

export const tile: GameTile<FiveTricks> = {
  info,
  loadScreen: () => import('./screen.ts'),
  backdrop: '#5a1a24',
};
