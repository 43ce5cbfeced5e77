import type { Result } from '../../../shared/contract.ts';
import type { Options } from '../../../shared/games/mille-bornes/info.ts';
import { at, carOf, rivalsOf } from '../../../shared/games/mille-bornes/table.ts';
import type { Event, MilleBornes, Seat } from '../../../shared/games/mille-bornes/types.ts';
import { sum } from '../../../shared/sums.ts';
import { milleBornesInfo } from '../../../shared/games/mille-bornes/info.ts';
import type { ErrorRates } from '../contract.ts';
import { defineGame } from '../define.ts';
import { advise, chooseMove, randomMove } from './bots/index.ts';
import { suspects } from './coup.ts';
import { isBetweenHands, legalMoves, toAct } from './legal-moves.ts';
import { medalTallies } from './medals.ts';
import { readMove } from './read-move.ts';
import { play } from './rules.ts';
import { handPoints, totalsOf, winnersOf } from './score.ts';
import { start, type State } from './state.ts';
import { openView, view } from './view.ts';

const totalFor = (state: State, seat: Seat) => at(totalsOf(state), carOf(state, seat));

/** A race that is conceded keeps the points on the table. A match keeps its finished hands. */
function scoreFor(state: State, seat: Seat): number {
  const isCutShort = state.length === 'race' && state.stage !== 'ended';
  return isCutShort ? at(handPoints(state), carOf(state, seat)) : totalFor(state, seat);
}

/** Partners have the same result. */
function result(state: State, seat: Seat = 0): Result {
  const car = carOf(state, seat);
  const hands = state.finished;
  const each = (tally: 'points' | 'coups' | 'miles') => hands.map((hand) => at(hand[tally], car));
  const won = hands.filter(({ points }) =>
    rivalsOf(state, seat).every((rival) => at(points, car) > at(points, rival)),
  );
  const tallies = {
    handsPlayed: hands.length,
    handsWon: won.length,
    ...(hands.length > 0 && { bestHand: Math.max(...each('points')) }),
    coups: sum(each('coups')),
    miles: sum(each('miles')),
  };
  return { won: winnersOf(state).includes(car), score: scoreFor(state, seat), tallies };
}

/** A car's coups may be a partner's. Like the other tallies, this is of finished hands. */
function ownTallies(state: State, events: readonly Event[], seat: Seat): Result['tallies'] {
  if (state.hands.length === state.cars.length) return {};
  const finished = events.slice(0, events.findLastIndex(({ type }) => type === 'hand-ended') + 1);
  return { coups: finished.filter((event) => event.type === 'coup' && event.seat === seat).length };
}

/** Easy errs little more than Normal here, so their rates are set a little wider apart than measured. */
function errorRates({ players = 2, length }: Options): ErrorRates {
  if (length === 'race') return { expert: 0.035, normal: 0.065, easy: 0.09 };
  return players === 2
    ? { expert: 0.01, normal: 0.037, easy: 0.051 }
    : { expert: 0.02, normal: 0.036, easy: 0.066 };
}

export const milleBornes = defineGame<MilleBornes, State>({
  info: milleBornesInfo,
  start,
  toAct,
  legalMoves,
  play,
  view,
  openView,
  result,
  medalTallies,
  ownTallies,
  points: (state, seat: Seat = 0) => (state.hands.length === 2 ? totalFor(state, seat) : 0),
  chooseMove,
  randomMove,
  advise,
  routineMove: (state) => (legalMoves(state).join() === 'draw' ? 'draw' : null),
  isAnyonesMove: isBetweenHands,
  outOfTurn: { suspects, isAsking: ({ asked }) => asked !== undefined },
  confirmsTurn: true,
  stopsUndo: ({ type }) => type === 'hand-ended' || type === 'dealt',
  errorRates,
  readMove,
  lessons: () => import('./lessons.ts'),
  puzzles: () => import('./puzzles.json', { with: { type: 'json' } }),
});
