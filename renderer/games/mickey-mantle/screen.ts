import type { Reaction } from '../../../shared/characters.ts';
import { isBetweenDeals } from '../../../shared/games/mickey-mantle/turns.ts';
import type { Event, MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
import type { Sound } from '../../app/sound.ts';
import NamedCard from '../../cards/NamedCard.svelte';
import type { GameScreen } from '../contract.ts';
import Board from './Board.svelte';
import DealResult from './DealResult.svelte';
import Summary from './Summary.svelte';
import { tips } from './tips.ts';
import { words } from './words/index.ts';

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  skipped: 'knock',
  passed: 'knock',
  dealt: 'deal',
};

function reactions(event: Event, seats: number): Reaction[] {
  if (event.type === 'deal-ended') return [{ seat: event.seat, mood: 'pleased' }];
  if (event.type !== 'skipped') return [];
  const before = (event.seat + seats - 1) % seats;
  return [
    { seat: event.seat, mood: 'vexed' },
    { seat: before, mood: 'pleased' },
  ];
}

export const gameScreen: GameScreen<MickeyMantle> = {
  tint: '#0a2a1c',
  Board,
  Summary,
  interlude: { isDue: isBetweenDeals, Panel: DealResult },
  isParting: isBetweenDeals,
  Illustration: NamedCard,
  words,
  tips,
  reactions,
  feel: ({ type }) => ({ sound: SOUNDS[type] ?? 'card' }),
};
