import { isHazard, isSafety } from '../../../shared/games/mille-bornes/cards.ts';
import type { MilleBornes } from '../../../shared/games/mille-bornes/types.ts';
import type { Snapshot } from '../../../shared/table.ts';
import type { Tip } from '../room.ts';

const isChoosing = ({ view, phase }: Snapshot<MilleBornes>) =>
  phase === 'deciding' && view.phase.name === 'play';

export const tips: Tip<MilleBornes>[] = [
  {
    id: 'coup',
    text: 'You hold the safety for the hazard just played on you. Play it before you draw and it is a coup fourré: the hazard is thrown away, you score 300, and you take a full turn.',
    when: ({ legalMoves }) => legalMoves.includes('coup'),
  },
  {
    id: 'extension',
    text: 'Extend when you are well ahead, with miles and remedies in hand. The computer then races to 1000 too.',
    when: ({ legalMoves }) => legalMoves.includes('extend'),
  },
  {
    id: 'draw',
    text: 'Race to exactly 700 miles. Each turn, draw a card, then play or discard one. Click the draw pile or press Enter.',
    when: ({ phase, view }) => phase === 'waiting' && view.toAct === 0,
  },
  {
    id: 'play',
    text: 'The raised cards fit. Click one, drag it to its pile or type its name. Your car needs a Roll before it can drive.',
    when: (table) => isChoosing(table) && table.view.playable.length > 0,
  },
  {
    id: 'discard',
    text: 'To discard, drag a card to the discard pile, or click that pile and then the card. By keyboard, press Delete on it.',
    when: (table) => isChoosing(table) && table.view.playable.length === 0,
  },
  {
    id: 'done',
    text: 'Done ends your turn. Switch on Auto-play below, and drawing and ending the turn happen by themselves.',
    when: ({ phase, view }) => phase === 'waiting' && view.toAct === 1,
  },
  {
    id: 'remedy',
    text: 'A hazard has stopped you. Its remedy and its safety bear the same badge in their corners.',
    when: (table) => isChoosing(table) && table.view.cars[0].hazard !== null,
  },
  {
    id: 'safety',
    text: 'A safety may be worth holding. If its hazard is played on you, you can answer with a coup fourré, for 300.',
    when: (table) => isChoosing(table) && table.view.playable.some(isSafety),
  },
  {
    id: 'hazard',
    text: 'The red cards are hazards. Play them on the computer to hold it up.',
    when: (table) => isChoosing(table) && table.view.playable.some(isHazard),
  },
];
