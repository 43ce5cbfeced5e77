import type { MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
import type { Tip } from '../room.ts';

export const tips: Tip<MickeyMantle>[] = [
  {
    id: 'play',
    text: 'The raised cards fit. A seven opens its suit, and each row grows outward from it. Click one, drag it to the table or type its name.',
    when: ({ phase }) => phase === 'deciding',
  },
  {
    id: 'continue',
    text: 'The game waits after each computer’s turn. Press Enter to go on, or switch on Auto-play below.',
    when: ({ phase, legalMoves }) => phase === 'waiting' && legalMoves.length === 0,
  },
  {
    id: 'skip',
    text: 'With no card that fits, you are skipped. Make that happen to the others: hold back the cards they need.',
    when: ({ legalMoves }) => legalMoves.includes('skip'),
  },
  {
    id: 'ace',
    text: 'An ace goes at either end of its row, next to the 2 or the king.',
    when: ({ legalMoves }) => legalMoves.some((move) => move.startsWith('A')),
  },
  {
    id: 'hint',
    text: 'Play toward your own distant cards first. Unsure? Hint shows the best card and says why.',
    when: ({ legalMoves }) => legalMoves.length > 2,
  },
];
