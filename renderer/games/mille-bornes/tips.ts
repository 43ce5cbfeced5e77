import { isHazard, isSafety } from '../../../shared/games/mille-bornes/cards.ts';
import type { MilleBornes } from '../../../shared/games/mille-bornes/types.ts';
import type { Snapshot } from '../../../shared/table.ts';
import { phrase } from '../../../shared/words/messages.ts';
import type { Tip } from '../room.ts';
import { farSeat, nearSeat } from './seats.ts';

const isChoosing = ({ view, phase }: Snapshot<MilleBornes>) =>
  phase === 'deciding' && view.phase.name === 'play';

export const tips: Tip<MilleBornes>[] = [
  {
    id: 'coup',
    text: phrase('mille-bornes.tip.coup'),
    when: ({ legalMoves }) => legalMoves.includes('coup'),
  },
  {
    id: 'extension',
    text: phrase('mille-bornes.tip.extension'),
    when: ({ legalMoves }) => legalMoves.includes('extend'),
  },
  {
    id: 'draw',
    text: phrase('mille-bornes.tip.draw'),
    when: ({ phase, view }) => phase === 'waiting' && view.toAct === nearSeat(view),
  },
  {
    id: 'play',
    text: phrase('mille-bornes.tip.play'),
    when: (table) => isChoosing(table) && table.view.playable.length > 0,
  },
  {
    id: 'discard',
    text: phrase('mille-bornes.tip.discard'),
    when: (table) => isChoosing(table) && table.view.playable.length === 0,
  },
  {
    id: 'done',
    text: phrase('mille-bornes.tip.done'),
    when: ({ phase, view }) => phase === 'waiting' && view.toAct === farSeat(view),
  },
  {
    id: 'remedy',
    text: phrase('mille-bornes.tip.remedy'),
    when: (table) => isChoosing(table) && table.view.cars[nearSeat(table.view)].hazard !== null,
  },
  {
    id: 'safety',
    text: phrase('mille-bornes.tip.safety'),
    when: (table) => isChoosing(table) && table.view.playable.some(isSafety),
  },
  {
    id: 'hazard',
    text: phrase('mille-bornes.tip.hazard'),
    when: (table) => isChoosing(table) && table.view.playable.some(isHazard),
  },
];
