import { milleBornesInfo } from '../../../shared/games/mille-bornes/info.ts';
import type { MilleBornes } from '../../../shared/games/mille-bornes/types.ts';
import type { GameTile } from '../contract.ts';
import CustomOptions from './CustomOptions.svelte';
import Options from './Options.svelte';
import TileArt from './TileArt.svelte';

const SUNBURST =
  'repeating-conic-gradient(at 40% 112%, light-dark(#e9b94a24, #ffffff08) 0 4deg, transparent 4.1deg 8deg)';
const POSTER_PAPER =
  'radial-gradient(ellipse 90% 95% at 42% 75%, light-dark(#fdf5de, #1d2c55) 40%, light-dark(#ead7a6, #0c142c))';

export const tile: GameTile<MilleBornes> = {
  info: milleBornesInfo,
  loadScreen: () => import('./screen.ts'),
  backdrop: `${SUNBURST}, ${POSTER_PAPER}`,
  TileArt,
  Options,
  custom: { Options: CustomOptions, defaultOptions: { rules: 'standard', players: 4 } },
};
