import type { Malatro } from '../../../shared/games/malatro/types.ts';
import { phrase } from '../../../shared/words/messages.ts';
import type { Tip } from '../room.ts';

export const tips: Tip<Malatro>[] = [
  {
    id: 'jokers',
    text: phrase('malatro.tip.jokers'),
    when: ({ view }) => view.phase === 'jokers',
  },
  {
    id: 'boss',
    text: phrase('malatro.tip.boss'),
    when: ({ view }) => view.phase === 'round' && view.bossId !== null,
  },
  {
    id: 'select',
    text: phrase('malatro.tip.select'),
    when: ({ view }) => view.phase === 'round' && view.played.length === 0,
  },
  {
    id: 'discard',
    text: phrase('malatro.tip.discard'),
    when: ({ view }) => view.phase === 'round' && view.discardsLeft > 0,
  },
  {
    id: 'shop',
    text: phrase('malatro.tip.shop'),
    when: ({ view }) => view.phase === 'shop',
  },
  {
    id: 'order',
    text: phrase('malatro.tip.order'),
    when: ({ view }) => view.run !== null && view.jokers.length > 1,
  },
];
