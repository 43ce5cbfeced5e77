import { CARD_NAMES } from '../../../../shared/games/mille-bornes/cards.ts';
import { parseMove } from '../../../../shared/games/mille-bornes/moves.ts';
import type {
  Event,
  MilleBornes,
  Seat,
  View,
} from '../../../../shared/games/mille-bornes/types.ts';
import type { Snapshot } from '../../../../shared/table.ts';
import type { Words } from '../../room.ts';
import { explain } from './reasons.ts';
import { refusal } from './refusals.ts';
import { bothScores, does, readOut, wayBack } from './table.ts';

const MOVE_NAMES: Record<string, string> = {
  draw: 'Draw',
  coup: 'Coup fourré',
  extend: 'Extend to 1000',
  finish: 'Finish at 700',
  next: 'Next hand',
};

export function handEnding(completedBy: Seat | null): string {
  return completedBy === null
    ? 'The cards have run out'
    : `${does(completedBy, 'complete')} the trip`;
}

function advice({ cars: [car], hands: [{ drawn }], target, playable }: View): string {
  const drew = drawn ? `You drew ${CARD_NAMES[drawn]}. ` : '';
  const pace = car.limited ? 'Speed Limit, 50 at most' : 'Rolling';
  const need = car.rolling ? `${pace}: ${target - car.miles} miles to go` : wayBack(car);
  return `${drew}${need}.${playable.length === 0 ? ' Nothing fits, so discard.' : ''}`;
}

function status({ view, phase, demo }: Snapshot<MilleBornes>): string {
  if (demo && view.toAct === 0) return 'The expert is playing your turn…';
  if (view.toAct === 1) {
    return phase === 'waiting' ? 'Press Enter to end your turn.' : 'The computer is playing…';
  }
  switch (view.phase.name) {
    case 'draw':
      return phase === 'waiting' ? 'Your turn: draw a card.' : 'Your turn: drawing…';
    case 'coup': {
      const { hazard, safety } = view.phase;
      return `${CARD_NAMES[hazard]}! Play ${CARD_NAMES[safety]} now for a coup fourré.`;
    }
    case 'play':
      return advice(view);
    case 'extension':
      return '700 miles! Finish the hand, or extend the race to 1000?';
    case 'between-hands':
      return `Hand ${view.handNumber} is over. Press Enter for the next.`;
    case 'over':
      return 'The match is over.';
  }
}

function proceed({ view, phase }: Snapshot<MilleBornes>): string | null {
  if (view.phase.name === 'between-hands' && phase === 'deciding') return null;
  if (phase !== 'waiting') return 'Continue';
  return view.toAct === 0 ? 'Draw' : 'Done';
}

function event(happened: Event): string | null {
  switch (happened.type) {
    case 'drew':
      return null;
    case 'played':
      return `${does(happened.seat, 'play')} ${CARD_NAMES[happened.card]}`;
    case 'discarded':
      return `${does(happened.seat, 'discard')} ${CARD_NAMES[happened.card]}`;
    case 'coup': {
      const { seat, hazard, safety } = happened;
      return `${does(seat, 'make')} a coup fourré!\n${CARD_NAMES[safety]} beats ${CARD_NAMES[hazard]}, for 300`;
    }
    case 'extended':
      return `${does(happened.seat, 'extend')} the race to 1000`;
    case 'pile-emptied':
      return 'The draw pile is empty';
    case 'passed-over':
      return `${does(happened.seat, 'pass')}, with no cards left`;
    case 'reached-700':
      return `${does(happened.seat, 'reach')} 700`;
    case 'hand-ended': {
      const { completedBy, points, totals } = happened;
      return `${handEnding(completedBy)}\nHand: ${bothScores(points)}\nMatch: ${bothScores(totals)}`;
    }
    case 'match-won':
      return `${does(happened.seat, 'win')} the match`;
    case 'dealt':
      return `Hand ${happened.handNumber} is dealt\n${does(happened.first, 'start')}`;
  }
}

function move(text: string): string {
  const { verb, card } = parseMove(text) ?? {};
  if (!card) return MOVE_NAMES[text] ?? text;
  return `${verb === 'play' ? 'Play' : 'Discard'} ${CARD_NAMES[card]}`;
}

export const words: Words<MilleBornes> = {
  status,
  proceed,
  event,
  refusal,
  move,
  reason: explain,
  ending: ({ totals }) =>
    totals[0] > totals[1] ? 'You win the match!' : 'Computer wins the match',
  readOut,
  chanceOf: 'Chance of winning the match',
  chances: () =>
    'The chance of winning the match, against an opponent as strong as Normal. Score is your points this hand.',
  placeholder: 'Type a move: 100, r',
};
