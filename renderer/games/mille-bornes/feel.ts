import { isDistance, isHazard, isSafety } from '../../../shared/games/mille-bornes/cards.ts';
import type { Card } from '../../../shared/games/mille-bornes/cards.ts';
import type { Event } from '../../../shared/games/mille-bornes/types.ts';
import type { Sound } from '../../app/sound.ts';

function soundOf(card: Card): Sound {
  if (isHazard(card)) return 'hit';
  if (isSafety(card)) return 'coins';
  return isDistance(card) ? 'card' : 'boost';
}

export function feel(event: Event): { sound?: Sound; cheer?: string } {
  switch (event.type) {
    case 'drew':
      return { sound: 'draw' };
    case 'played':
      return { sound: soundOf(event.card) };
    case 'discarded':
      return { sound: 'card' };
    case 'coup':
      return event.seat === 0 ? { sound: 'fanfare', cheer: 'Coup fourré!' } : { sound: 'hit' };
    case 'extended':
    case 'reached-700':
      return { sound: 'boost' };
    case 'hand-ended':
      return { sound: event.completedBy === 0 ? 'fanfare' : 'knock' };
    case 'dealt':
      return { sound: 'deal' };
    default:
      return {};
  }
}
