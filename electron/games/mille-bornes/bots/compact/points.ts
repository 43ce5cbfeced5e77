import { SAFETIES } from '../../../../../shared/games/mille-bornes/cards.ts';
import { BONUSES } from '../../score.ts';
import type { Driver } from './driver.ts';
import { MILES_A_STEP } from './kinds.ts';
import type { Race } from './race.ts';

function earnsExtension({ standard, extender }: Race, driver: Driver, completer: Driver | null) {
  if (extender === null) return false;
  return !standard || completer === extender ? driver === completer : driver !== extender;
}

/** A car's score for the hand, were it to end with `completer` completing the trip. */
export function pointsOf(race: Race, driver: Driver, completer = race.completer): number {
  let points = driver.steps * MILES_A_STEP + driver.coups * BONUSES.coups;
  if (race.standard) {
    points += driver.safeties * BONUSES.safeties;
    if (driver.safeties === SAFETIES.length) points += BONUSES['all-safeties'];
  }
  if (earnsExtension(race, driver, completer)) points += BONUSES.extension;
  if (completer !== driver) return points;

  if (race.drawCount === 0) points += BONUSES['delayed-action'];
  if (driver.twoHundreds === 0) points += BONUSES['safe-trip'];
  if (race.standard || !race.mayExtend) {
    for (const { steps } of race.drivers) if (steps === 0) points += BONUSES['shut-out'];
  }
  return points + BONUSES.trip;
}
