import { malatroInfo } from '../../../shared/games/malatro/info.ts';
import type { Malatro } from '../../../shared/games/malatro/types.ts';
import type { GameTile } from '../contract.ts';
import './casino.css';
import Options from './Options.svelte';
import TileArt from './TileArt.svelte';

export const tile: GameTile<Malatro> = {
  info: malatroInfo,
  loadScreen: () => import('./screen.ts'),
  backdrop: 'radial-gradient(ellipse 75% 85% at 50% 45%, #64246e, #3c1450 52%, #1a0929)',
  TileArt,
  Options,
  loadCollection: () => import('./career/Collection.svelte'),
};
