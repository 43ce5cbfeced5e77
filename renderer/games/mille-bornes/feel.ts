import type { Reaction } from '../../../shared/characters.ts';
import { isDistance, isHazard, isSafety } from '../../../shared/games/mille-bornes/cards.ts';
import type { Card } from '../../../shared/games/mille-bornes/cards.ts';
import { carOf } from '../../../shared/games/mille-bornes/table.ts';
import type { Event, View } from '../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../shared/games/mille-bornes/notation.ts';
import { t } from '../../../shared/words/index.ts';
import type { Sound } from '../../app/sound.ts';
import { nearCar } from './seats.ts';

function soundOf(card: Card): Sound {
  if (isHazard(card)) return 'hit';
  if (isSafety(card)) return 'coins';
  return isDistance(card) ? 'card' : 'boost';
}

/** A watcher, or everyone behind the curtain, cheers any car. */
const isCheered = (car: CarNumber | null, view: View) =>
  view.seat === null ? car !== null : car === nearCar(view);

export function feel(event: Event, view: View): { sound?: Sound; cheer?: string } {
  switch (event.type) {
    case 'drew':
      return { sound: 'draw' };
    case 'played':
      return { sound: soundOf(event.card) };
    case 'discarded':
      return { sound: 'card' };
    case 'coup':
      return isCheered(carOf(view, event.seat), view)
        ? { sound: 'fanfare', cheer: t('mille-bornes.coup') }
        : { sound: 'hit' };
    case 'extended':
    case 'reached-700':
      return { sound: 'boost' };
    case 'hand-ended':
      return { sound: isCheered(event.completedBy, view) ? 'fanfare' : 'knock' };
    case 'dealt':
      return { sound: 'deal' };
    default:
      return {};
  }
}

export function reactions(event: Event, seats: number): Reaction[] {
  const isRare = event.type === 'coup';
  if (!isRare && !(event.type === 'played' && isHazard(event.card))) return [];
  // Among three cars, a hazard names its victim. The next seat is always a rival's.
  const victim = ('on' in event ? event.on : undefined) ?? (event.seat + 1) % seats;
  return [
    { seat: event.seat, mood: 'pleased', isRare },
    { seat: victim, mood: 'vexed', isRare },
  ];
}
