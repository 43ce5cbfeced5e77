import rules from '../../../docs/rules/mickey-mantle.md?raw';
import type { MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
import NamedCard from '../../cards/NamedCard.svelte';
import type { Room } from '../room.ts';
import Board from './Board.svelte';
import Options from './Options.svelte';
import Summary from './Summary.svelte';
import TileArt from './TileArt.svelte';
import { tips } from './tips.ts';
import { words } from './words/index.ts';

export const mickeyMantleRoom: Room<MickeyMantle> = {
  backdrop:
    'var(--plain-felt, radial-gradient(ellipse 80% 85% at 42% 42%, #1f7a50, #135a3a 55%, #0a3524))',
  TileArt,
  Options,
  Board,
  Summary,
  Illustration: NamedCard,
  rules,
  words,
  tips,
  feel: ({ type }) => ({ sound: type === 'skipped' ? 'knock' : 'card' }),
};
