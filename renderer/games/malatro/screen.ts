import type { Event, Malatro } from '../../../shared/games/malatro/types.ts';
import type { Sound } from '../../app/sound.ts';
import NamedCard from '../../cards/NamedCard.svelte';
import type { GameScreen } from '../contract.ts';
import Board from './Board.svelte';
import Summary from './Summary.svelte';
import { nextOptions } from './career/unlocked.ts';
import { tips } from './tips.ts';
import { words } from './words/index.ts';

/** A play and what comes of it are missing: they sound as the scoring plays out. */
const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  'joker-added': 'boost',
  'joker-removed': 'card',
  'joker-moved': 'card',
  dealt: 'deal',
  discarded: 'draw',
  bought: 'coins',
  sold: 'coins',
  rerolled: 'deal',
  skipped: 'boost',
  collected: 'coins',
  opened: 'fanfare',
  picked: 'boost',
  used: 'boost',
  endless: 'fanfare',
};

export const gameScreen: GameScreen<Malatro> = {
  tint: '#1d0b2b',
  foldsLog: true,
  Board,
  Summary,
  Illustration: NamedCard,
  handKey: ({ hand }) => hand.map(({ id }) => id).join(),
  isParting: ({ phase }) => ['jokers', 'blind', 'payout', 'shop'].includes(phase),
  stopover: ({ phase, run }) => (run?.campaign && ['shop', 'blind'].includes(phase) ? phase : null),
  deservesLook: ({ phase }) => phase === 'shop',
  nextOptions,
  words,
  tips,
  feel: ({ type }) => ({ sound: SOUNDS[type] }),
};
