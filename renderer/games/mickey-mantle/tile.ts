import { mickeyMantleInfo } from '../../../shared/games/mickey-mantle/info.ts';
import type { MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
import type { GameTile } from '../contract.ts';
import CustomOptions from './CustomOptions.svelte';
import Options from './Options.svelte';
import TileArt from './TileArt.svelte';

export const tile: GameTile<MickeyMantle> = {
  info: mickeyMantleInfo,
  loadScreen: () => import('./screen.ts'),
  backdrop:
    'var(--plain-felt, radial-gradient(ellipse 80% 85% at 42% 42%, #1f7a50, #135a3a 55%, #0a3524))',
  TileArt,
  Options,
  custom: { Options: CustomOptions, defaultOptions: { seats: 4 } },
};
