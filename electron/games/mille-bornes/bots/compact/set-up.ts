import { CARD_COUNTS, CARDS } from '../../../../../shared/games/mille-bornes/cards.ts';

import type { View } from '../../../../../shared/games/mille-bornes/types.ts';
import { faceUpCards, ownCards } from '../../../../../shared/games/mille-bornes/unseen.ts';
import { at } from '../../../../../shared/games/mille-bornes/table.ts';
import { seatOf } from '../../view.ts';
import { Driver } from './driver.ts';
import { kindOf, MILES_A_STEP } from './kinds.ts';
import { AT_700, DRAWING, PLAYING, Race } from './race.ts';

/** The race as the seat to act knows it: the rival's hand is empty and the pile is blank. */
export function raceFrom(seen: View): Race {
  const seat = seatOf(seen);
  const other = 1 - seat;
  const race = new Race();
  race.own.copy(Driver.of(at(seen.cars, seat), at(seen.totals, seat)));
  race.rival.copy(Driver.of(at(seen.cars, other), at(seen.totals, other)));
  for (const card of ownCards(seen)) race.own.take(kindOf(card));

  const unshown = { ...CARD_COUNTS };
  for (const card of faceUpCards(seen)) unshown[card]--;
  race.unshown.set(CARDS.map((card) => unshown[card]));

  race.drawCount = seen.drawCount;
  race.standard = seen.rules === 'standard';
  race.target = seen.target / MILES_A_STEP;
  if (seen.extendedBy !== null) race.extender = seen.extendedBy === seat ? race.own : race.rival;
  if (seen.phase.name === 'coup') race.hit = kindOf(seen.phase.hazard);
  if (seen.phase.name === 'extension') race.stage = AT_700;
  else race.stage = seen.moves.includes('draw') ? DRAWING : PLAYING;
  return race;
}
