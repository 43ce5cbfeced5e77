import { SAFETIES } from '../../../shared/games/mille-bornes/cards.ts';
import { EXTENDED_TRIP, MATCH_TARGET } from '../../../shared/games/mille-bornes/info.ts';
import { at, carOf, carsAt, tripOf } from '../../../shared/games/mille-bornes/table.ts';
import type { ByCar, ScoreLine, Sheet, Stakes } from '../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../shared/games/mille-bornes/notation.ts';
import { sum } from '../../../shared/sums.ts';
import { count200s, countCoups } from './car.ts';
import { targetOf, type State } from './state.ts';

export const BONUSES = {
  coups: 300,
  safeties: 100,
  'all-safeties': 300,
  trip: 400,
  'delayed-action': 300,
  'safe-trip': 300,
  'shut-out': 500,
  extension: 200,
};

const STANDARD_LINES = ['miles', ...Object.keys(BONUSES)] as ScoreLine[];
const LINES = {
  standard: STANDARD_LINES,
  jamb: STANDARD_LINES.filter((line) => line !== 'safeties' && line !== 'all-safeties'),
};

function earnsExtension({ rules, stage, extendedBy, completedBy }: State, car: CarNumber): boolean {
  if (extendedBy === null || stage !== 'ended') return false;
  return rules === 'jamb' || completedBy === extendedBy ? car === completedBy : car !== extendedBy;
}

/** How many times a car has earned each line. */
function earnings(state: State, owner: CarNumber): Record<ScoreLine, number | boolean> {
  const car = at(state.cars, owner);
  const completed = state.completedBy === owner;
  const shutOutCounts = state.rules === 'standard' || targetOf(state) === EXTENDED_TRIP;
  return {
    miles: car.miles,
    coups: countCoups(car),
    safeties: car.safeties.length,
    'all-safeties': car.safeties.length === SAFETIES.length,
    trip: completed,
    'delayed-action': completed && state.drawPile.length === 0,
    'safe-trip': completed && count200s(car) === 0,
    'shut-out': completed && shutOutCounts && state.cars.filter(({ miles }) => miles === 0).length,
    extension: earnsExtension(state, owner),
  };
}

function linesOf(state: State): Sheet['lines'] {
  const earned = carsAt(state).map((car) => earnings(state, car));
  return LINES[state.rules]
    .filter((line) => line !== 'extension' || tripOf(state) < EXTENDED_TRIP)
    .map((line) => {
      const worth = line === 'miles' ? 1 : BONUSES[line];
      return { line, points: earned.map((times) => worth * Number(times[line])) };
    });
}

const addUp = (state: State, rows: readonly { points: ByCar<number> }[]) =>
  state.cars.map((_, car) => sum(rows.map(({ points }) => at(points, car))));

export const handPoints = (state: State) => addUp(state, linesOf(state));

export const totalsOf = (state: State) => addUp(state, state.finished);

export function sheetOf(state: State): Sheet {
  const lines = linesOf(state);
  const earlier = state.stage === 'ended' ? state.finished.slice(0, -1) : state.finished;
  return {
    lines,
    hand: addUp(state, lines),
    before: addUp(state, earlier),
    match: addUp(state, [...earlier, ...lines]),
  };
}

/** Who has won with these totals at the end of a hand. Nobody, if the match goes on. */
function winnersWith(state: State, totals: ByCar<number>): CarNumber[] {
  const most = Math.max(...totals);
  const leaders = carsAt(state).filter((car) => totals[car] === most);
  if (state.length === 'race') return leaders;
  return most >= MATCH_TARGET && leaders.length === 1 ? leaders : [];
}

export const winnersOf = (state: State): CarNumber[] =>
  state.stage === 'ended' ? winnersWith(state, totalsOf(state)) : [];

/** What rides on the choice of the seat that has just reached 700. */
export function stakesOf(state: State): Stakes {
  const car = carOf(state, state.turn);
  const finished: State = { ...state, stage: 'ended', completedBy: car };
  const cars = state.cars.with(car, { ...at(state.cars, car), miles: EXTENDED_TRIP });
  const points = handPoints(finished);
  return {
    finishing: at(points, car),
    atRisk: at(points, car) - at(handPoints(state), car),
    completing: at(handPoints({ ...finished, cars, extendedBy: car }), car),
    forfeit: state.rules === 'standard' ? BONUSES.extension : 0,
    winners: winnersWith(state, addUp(state, [...state.finished, { points }])),
  };
}
