import {
  isDistance,
  MOST_200S,
  SPEED_LIMIT,
  type Card,
} from '../../../../shared/games/mille-bornes/cards.ts';
import { EXTENDED_TRIP } from '../../../../shared/games/mille-bornes/info.ts';
import { at, carOf } from '../../../../shared/games/mille-bornes/table.ts';
import type { Car, View } from '../../../../shared/games/mille-bornes/types.ts';
import { ownCards } from '../../../../shared/games/mille-bornes/unseen.ts';
import { count200s } from '../car.ts';
import { seatOf } from '../view.ts';

/** The furthest that the distances held can take a car without passing the target. */
export function milesInHand(held: readonly Card[], car: Car, target: number): number {
  const distances = held
    .filter(isDistance)
    .map(Number)
    .filter((miles) => !car.limited || miles <= SPEED_LIMIT);
  const usable = [
    ...distances.filter((miles) => miles < 200),
    ...distances.filter((miles) => miles === 200).slice(0, MOST_200S - count200s(car)),
  ];
  const sums = usable.reduce((found, miles) => found.flatMap((sum) => [sum, sum + miles]), [0]);
  return Math.max(...sums.filter((sum) => car.miles + sum <= target));
}

/** How much of the extension the seat could drive with what it holds, once any limit is lifted. */
export function milesForExtension(seen: View): number {
  const car = at(seen.cars, carOf(seen, seatOf(seen)));
  return milesInHand(ownCards(seen), { ...car, limited: false }, EXTENDED_TRIP);
}
