import rules from '../../../docs/rules/mickey-mantle.md?raw';
import type { MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
import NamedCard from '../../cards/NamedCard.svelte';
import type { Room } from '../room.ts';
import Board from './Board.svelte';
import Summary from './Summary.svelte';
import { tips } from './tips.ts';
import { words } from './words/index.ts';

export const room: Room<MickeyMantle> = {
  tint: '#0a2a1c',
  Board,
  Summary,
  Illustration: NamedCard,
  rules,
  words,
  tips,
  feel: ({ type }) => ({ sound: type === 'skipped' ? 'knock' : 'card' }),
};
