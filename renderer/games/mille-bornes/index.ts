import rules from '../../../docs/rules/mille-bornes.md?raw';
import type { MilleBornes } from '../../../shared/games/mille-bornes/types.ts';
import type { Room } from '../room.ts';
import Board from './Board.svelte';
import { feel } from './feel.ts';
import Illustration from './Illustration.svelte';
import Options from './Options.svelte';
import ScoreSheet from './ScoreSheet.svelte';
import Summary from './Summary.svelte';
import TileArt from './TileArt.svelte';
import { tips } from './tips.ts';
import { words } from './words/index.ts';

const SUNBURST =
  'repeating-conic-gradient(at 40% 112%, light-dark(#e9b94a24, #ffffff08) 0 4deg, transparent 4.1deg 8deg)';
const POSTER_PAPER =
  'radial-gradient(ellipse 90% 95% at 42% 75%, light-dark(#fdf5de, #1d2c55) 40%, light-dark(#ead7a6, #0c142c))';

export const milleBornesRoom: Room<MilleBornes> = {
  backdrop: `${SUNBURST}, ${POSTER_PAPER}`,
  TileArt,
  Options,
  Board,
  Summary,
  ScoreSheet,
  Illustration,
  rules,
  words,
  tips,
  feel,
};
