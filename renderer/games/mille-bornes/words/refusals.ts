import { CARD_NAMES, isDistance } from '../../../../shared/games/mille-bornes/cards.ts';
import type { Refusal } from '../../../../shared/games/mille-bornes/types.ts';
import { PILE_NAMES } from './table.ts';

export function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'needs-roll':
      return 'You need a Roll first.';
    case 'needs-remedy':
      return `${CARD_NAMES[refused.hazard]}: you need ${CARD_NAMES[refused.remedy]} first.`;
    case 'over-limit':
      return 'Under a Speed Limit you may play only 25 or 50 miles.';
    case 'past-target':
      return `That would pass ${refused.target}: you have ${refused.milesLeft} miles to go.`;
    case 'third-200':
      return 'You may play only two 200s in a hand.';
    case 'already-rolling':
      return 'You are already rolling.';
    case 'nothing-to-remedy':
      return `${CARD_NAMES[refused.card]} is for ${CARD_NAMES[refused.hazard]}, which you do not have.`;
    case 'opponent-safe':
      return `They have ${CARD_NAMES[refused.safety]}.`;
    case 'opponent-not-rolling':
      return `${CARD_NAMES[refused.card]} goes only on a rolling car, and theirs is stopped.`;
    case 'already-limited':
      return 'They are already under a Speed Limit.';
    case 'game-over':
      return 'The match is over.';
    case 'unknown-move':
      return 'That is not a move. Try “100”, “roll” or “discard stop”, or r for a random card.';
    case 'not-in-hand':
      return `You hold no ${CARD_NAMES[refused.card]}${isDistance(refused.card) ? ' card' : ''}.`;
    case 'wrong-pile':
      return `${CARD_NAMES[refused.card]} goes on ${PILE_NAMES[refused.pile]}.`;
    case 'must-draw':
      return 'Draw a card first.';
    case 'coup-on-offer':
      return `Play ${CARD_NAMES[refused.safety]} for a coup fourré, or draw to let it go.`;
    case 'already-drawn':
      return 'You have drawn already. Now play or discard a card.';
    case 'pile-empty':
      return 'The draw pile is empty. Play or discard a card.';
    case 'choose-card':
      return 'Choose a card to play, or one to discard.';
    case 'several-cards':
      return 'Choose one card at a time.';
    case 'no-coup':
      return 'A coup fourré needs the safety for a hazard just played on you.';
    case 'extend-or-finish':
      return 'You have reached 700: choose to finish or to extend.';
    case 'not-at-700':
      return 'You choose to finish or extend on reaching exactly 700 miles.';
    case 'hand-over':
      return 'This hand is over. Press Enter for the next.';
    case 'hand-not-over':
      return 'This hand is still being played.';
  }
}
