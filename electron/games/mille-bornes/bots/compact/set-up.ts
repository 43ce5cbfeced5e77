import { CARDS } from '../../../../../shared/games/mille-bornes/cards.ts';
import { at, cardCounts } from '../../../../../shared/games/mille-bornes/table.ts';
import type { View } from '../../../../../shared/games/mille-bornes/types.ts';
import { faceUpCards, ownCards } from '../../../../../shared/games/mille-bornes/unseen.ts';
import { nextInTurn, seatOf } from '../../view.ts';
import { kindOf, MILES_A_STEP } from './kinds.ts';
import { AT_700, DRAWING, PLAYING, Race } from './race.ts';

function stageIn({ phase, drawCount }: View): number {
  if (phase.name === 'extension') return AT_700;
  return phase.name === 'play' || drawCount === 0 ? PLAYING : DRAWING;
}

/** The race as the seat to act knows it: every other hand is empty and the pile is blank. */
export function raceFrom(seen: View): Race {
  const race = new Race(seen);
  race.drivers.forEach((driver, car) => driver.load(at(seen.cars, car), at(seen.totals, car)));
  race.viewer = seatOf(seen);
  race.sit(race.viewer);
  for (const card of ownCards(seen)) race.mover.hand.take(kindOf(card));

  const unshown = cardCounts(seen);
  for (const card of faceUpCards(seen)) unshown[card]--;
  race.unshown.set(CARDS.map((card) => unshown[card]));

  race.drawCount = seen.drawCount;
  race.target = seen.target / MILES_A_STEP;
  race.stage = stageIn(seen);
  race.due = nextInTurn(seen);
  if (seen.extendedBy !== null) race.extender = at(race.drivers, seen.extendedBy);
  if (seen.phase.name === 'coup') race.hit = kindOf(seen.phase.hazard);
  return race;
}
