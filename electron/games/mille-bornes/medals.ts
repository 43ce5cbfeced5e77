import type { Result } from '../../../shared/contract.ts';
import { EXTENDED_TRIP, TRIP } from '../../../shared/games/mille-bornes/info.ts';
import { at, carOf, rivalsOf } from '../../../shared/games/mille-bornes/table.ts';
import type { Seat } from '../../../shared/games/mille-bornes/types.ts';
import { sum } from '../../../shared/sums.ts';
import { winnersOf } from './score.ts';
import type { State } from './state.ts';

export function medalTallies(state: State, seat: Seat): Result['tallies'] {
  const [car, rivals, hands] = [carOf(state, seat), rivalsOf(state, seat), state.finished];
  const totalOf = (owner: number, count: number) =>
    sum(hands.slice(0, count).map(({ points }) => at(points, owner)));
  const deficits = hands.flatMap((_, count) =>
    rivals.map((rival) => totalOf(rival, count) - totalOf(car, count)),
  );
  const shutOuts = hands.filter(
    ({ miles }) => at(miles, car) >= TRIP && rivals.some((rival) => at(miles, rival) === 0),
  );
  return {
    coupsInHand: Math.max(0, ...hands.map(({ coups }) => at(coups, car))),
    longTrips: hands.filter(({ miles }) => at(miles, car) === EXTENDED_TRIP).length,
    shutOuts: shutOuts.length,
    deficitOvercome: winnersOf(state).includes(car) ? Math.max(0, ...deficits) : 0,
  };
}
