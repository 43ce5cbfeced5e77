import { parseMove } from '../../../shared/games/mille-bornes/moves.ts';
import { hasTeams } from '../../../shared/games/mille-bornes/table.ts';
import type { MilleBornes } from '../../../shared/games/mille-bornes/types.ts';
import { ownCards } from '../../../shared/games/mille-bornes/unseen.ts';
import type { Snapshot } from '../../../shared/table.ts';
import { phrase } from '../../../shared/words/messages.ts';
import type { Tip } from '../contract.ts';
import { isClosingTurn } from './seats.ts';

const isChoosing = ({ view, phase }: Snapshot<MilleBornes>) =>
  phase === 'deciding' && view.phase.name === 'play';

export const tips: Tip<MilleBornes>[] = [
  {
    id: 'coup-out-of-turn',
    text: phrase('mille-bornes.tip.coup-out-of-turn'),
    when: ({ legalMoves }) => legalMoves.includes('pass'),
  },
  {
    id: 'draw',
    text: phrase('mille-bornes.tip.draw'),
    when: ({ phase, view }) => phase === 'waiting' && view.toAct === view.seat,
  },
  {
    id: 'partner',
    text: phrase('mille-bornes.tip.partner'),
    when: (table) => isChoosing(table) && hasTeams(table.view),
  },
  {
    id: 'aim',
    text: phrase('mille-bornes.tip.aim'),
    when: ({ legalMoves }) => legalMoves.some((move) => parseMove(move)?.on !== undefined),
  },
  {
    id: 'limit-only',
    text: phrase('mille-bornes.tip.limit-only'),
    when: (table) =>
      isChoosing(table) &&
      table.view.rightOfWay === 'limit-only' &&
      ownCards(table.view).includes('right-of-way'),
  },
  {
    id: 'done',
    text: phrase('mille-bornes.tip.done'),
    when: ({ phase, view }) => phase === 'waiting' && isClosingTurn(view),
  },
];
