import type { Malatro } from '../../../shared/games/malatro/types.ts';
import type { Tip } from '../room.ts';

export const tips: Tip<Malatro>[] = [
  {
    id: 'jokers',
    text: 'Jokers add chips or multiplier to every play that suits them. The stronger your pair, the higher the target.',
    when: ({ view }) => view.phase === 'jokers',
  },
  {
    id: 'boss',
    text: 'A boss changes one rule for the round. Read it under its name before you play.',
    when: ({ view }) => view.phase === 'round' && view.bossId !== null,
  },
  {
    id: 'select',
    text: 'Click up to five cards to make a poker combination. It scores its chips times its multiplier. Enter plays the cards, and Delete discards them for new ones.',
    when: ({ view }) => view.phase === 'round' && view.played.length === 0,
  },
  {
    id: 'discard',
    text: 'A discard costs no play. Use them to draw toward a flush or a straight; click the deck to see what is left in it.',
    when: ({ view }) => view.phase === 'round' && view.discardsLeft > 0,
  },
  {
    id: 'shop',
    text: 'Targets climb fast, so buy jokers early, and level up the combination you play most. Money that you keep earns interest.',
    when: ({ view }) => view.phase === 'shop',
  },
  {
    id: 'order',
    text: 'Jokers score from left to right, so those that multiply belong last. Drag one to move it, or press Shift with Left or Right.',
    when: ({ view }) => view.run !== null && view.jokers.length > 1,
  },
];
