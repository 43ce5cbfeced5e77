import { SAFETIES } from '../../../shared/games/mille-bornes/cards.ts';
import { EXTENDED_TRIP, MATCH_TARGET } from '../../../shared/games/mille-bornes/info.ts';
import type {
  Pair,
  ScoreLine,
  Seat,
  Sheet,
  Stakes,
} from '../../../shared/games/mille-bornes/types.ts';
import { count200s, countCoups } from './car.ts';
import { forBoth, opponentOf, replaced, type State } from './state.ts';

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

export const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);

function extensionWinner({ rules, stage, extendedBy, completedBy }: State): Seat | null {
  if (extendedBy === null || stage !== 'ended') return null;
  if (rules === 'jamb' || completedBy === extendedBy) return completedBy;
  return opponentOf(extendedBy);
}

/** How many times the seat has earned each line. */
function earnings(state: State, seat: Seat): Record<ScoreLine, number | boolean> {
  const car = state.cars[seat];
  const completed = state.completedBy === seat;
  const shutOutCounts = state.rules === 'standard' || state.extendedBy !== null;
  return {
    miles: car.miles,
    coups: countCoups(car),
    safeties: car.safeties.length,
    'all-safeties': car.safeties.length === SAFETIES.length,
    trip: completed,
    'delayed-action': completed && state.drawPile.length === 0,
    'safe-trip': completed && count200s(car) === 0,
    'shut-out': completed && shutOutCounts && state.cars[opponentOf(seat)].miles === 0,
    extension: extensionWinner(state) === seat,
  };
}

function linesOf(state: State): Sheet['lines'] {
  const earned = forBoth((seat) => earnings(state, seat));
  return LINES[state.rules].map((line) => {
    const worth = line === 'miles' ? 1 : BONUSES[line];
    return { line, points: forBoth((seat) => worth * Number(earned[seat][line])) };
  });
}

const addUp = (rows: readonly { points: Pair<number> }[]) =>
  forBoth((seat) => sum(rows.map(({ points }) => points[seat])));

export const handPoints = (state: State) => addUp(linesOf(state));

export const totalsOf = (state: State) => addUp(state.finished);

export function sheetOf(state: State): Sheet {
  const lines = linesOf(state);
  const hand = addUp(lines);
  const before = addUp(state.stage === 'ended' ? state.finished.slice(0, -1) : state.finished);
  return { lines, hand, before, match: forBoth((seat) => before[seat] + hand[seat]) };
}

export function matchWinner([one, other]: Pair<number>): Seat | null {
  if (Math.max(one, other) < MATCH_TARGET || one === other) return null;
  return one > other ? 0 : 1;
}

/** What rides on the choice of the seat that has just reached 700. */
export function stakesOf(state: State): Stakes {
  const seat = state.turn;
  const finished: State = { ...state, stage: 'ended', completedBy: seat };
  const cars = replaced(state.cars, seat, { ...state.cars[seat], miles: EXTENDED_TRIP });
  const points = handPoints(finished);
  const totals = totalsOf(state);
  return {
    finishing: points[seat],
    atRisk: points[seat] - handPoints(state)[seat],
    completing: handPoints({ ...finished, cars, extendedBy: seat })[seat],
    forfeit: state.rules === 'standard' ? BONUSES.extension : 0,
    matchWinner: matchWinner(forBoth((owner) => totals[owner] + points[owner])),
  };
}
