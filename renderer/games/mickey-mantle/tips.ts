import type { MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
import { phrase } from '../../../shared/words/messages.ts';
import type { Tip } from '../contract.ts';

export const tips: Tip<MickeyMantle>[] = [
  {
    id: 'pass',
    text: phrase('mickey-mantle.tip.pass'),
    when: ({ legalMoves }) => legalMoves.includes('pass'),
  },
  {
    id: 'match',
    text: phrase('mickey-mantle.tip.match'),
    when: ({ phase, view }) => phase === 'deciding' && view.match !== null,
  },
  {
    id: 'continue',
    text: phrase('mickey-mantle.tip.continue'),
    when: ({ phase, legalMoves }) => phase === 'waiting' && legalMoves.length === 0,
  },
  {
    id: 'hint',
    text: phrase('mickey-mantle.tip.hint'),
    when: ({ legalMoves }) => legalMoves.length > 2,
  },
];
