import { CARD_NAMES } from '../../../../shared/games/mille-bornes/cards.ts';
import type { Merit, Reason, Uselessness } from '../../../../shared/games/mille-bornes/types.ts';
import { counted, figure } from '../../../words/common.ts';

const USELESSNESS: Record<Uselessness, string> = {
  'past-target': 'it would take you past the target',
  'third-200': 'you have played your two 200s',
  'opponent-safe': 'they have the safety against it',
  'own-safety': 'your safety does its work',
  'hazards-gone': 'they can no longer get the hazard that it is for',
};

function meritOf(merit: Merit): string {
  switch (merit.code) {
    case 'only-move':
      return 'It is the only move you have';
    case 'coup':
      return `A coup fourré with ${CARD_NAMES[merit.safety]} scores 300, throws off the hazard and gives you the turn`;
    case 'declines-coup':
      return `Letting this coup go, and keeping ${CARD_NAMES[merit.safety]}, did best in the games tried`;
    case 'reaches-target':
      return `Brings you to exactly ${merit.target} miles`;
    case 'gains-miles': {
      const safeTrip = merit.keepsSafeTrip ? ', and unlike a 200 keeps your trip safe' : '';
      return `Leaves ${merit.milesLeft} miles to go${safeTrip}`;
    }
    case 'gets-rolling':
      return merit.milesInHand > 0
        ? `Gets you rolling, with ${merit.milesInHand} miles in hand to play`
        : 'Gets you rolling, ready for the miles you draw';
    case 'clears-hazard': {
      const roll = merit.holdsRoll
        ? 'and you hold the Roll to follow'
        : 'though you still need a Roll';
      return `Clears the ${CARD_NAMES[merit.hazard]}, ${roll}`;
    }
    case 'lifts-limit':
      return 'Lifts the Speed Limit, so that you may play more than 50 miles';
    case 'hinders': {
      const effect = merit.card === 'speed-limit' ? 'Slows' : 'Stops';
      const remedies = counted(merit.remediesUnseen, `${CARD_NAMES[merit.remedy]} card`);
      return `${effect} them ${merit.milesLeft} miles from the finish, with ${remedies} unseen`;
    }
    case 'protects':
      return merit.hazardsUnseen > 0
        ? `Gives you another turn and bars ${counted(merit.hazardsUnseen, 'unseen hazard')}`
        : 'Gives you another turn, and no hazard is left for a coup fourré';
    case 'useless-card':
      return `${CARD_NAMES[merit.card]} is of no more use: ${USELESSNESS[merit.why]}`;
    case 'spare-card':
      return `You hold ${merit.copies} copies of ${CARD_NAMES[merit.card]}, and can spare one`;
    case 'least-missed':
      return `${CARD_NAMES[merit.card]} is the card you are least likely to miss`;
    case 'finish':
      return `Banks ${figure(merit.points)} points${merit.winsMatch ? ' and wins the match' : ''}`;
    case 'extend':
      return merit.milesInHand > 0
        ? `Going on is worth the risk: you hold ${merit.milesInHand} of the 300 miles to go`
        : 'Going on is worth the risk, though all 300 miles are still to be drawn';
  }
}

/** Why the coach likes a move. */
export function explain(reason: Reason): string {
  const { keepsForCoup } = reason;
  const kept = keepsForCoup ? `. ${CARD_NAMES[keepsForCoup]} stays in hand for a coup fourré` : '';
  return meritOf(reason) + kept;
}
