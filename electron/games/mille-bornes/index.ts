import type { Result } from '../../../shared/contract.ts';
import type { MilleBornes, Seat } from '../../../shared/games/mille-bornes/types.ts';
import type { Game } from '../contract.ts';
import { advise, chooseMove, randomMove } from './bots/index.ts';
import { playout } from './bots/playout.ts';
import { isBetweenHands, legalMoves, toAct } from './legal-moves.ts';
import { readMove } from './read-move.ts';
import { play } from './rules.ts';
import { matchWinner, sum, totalsOf } from './score.ts';
import { opponentOf, start, type State } from './state.ts';
import { openView, view } from './view.ts';

function result(state: State, seat: Seat = 0): Result {
  const totals = totalsOf(state);
  const hands = state.finished;
  const won = hands.filter(({ points }) => points[seat] > points[opponentOf(seat)]);
  const tallies = {
    handsPlayed: hands.length,
    handsWon: won.length,
    ...(hands.length > 0 && { bestHand: Math.max(...hands.map(({ points }) => points[seat])) }),
    coups: sum(hands.map(({ coups }) => coups[seat])),
    miles: sum(hands.map(({ miles }) => miles[seat])),
  };
  return { won: matchWinner(totals) === seat, score: totals[seat], tallies };
}

export const milleBornes: Game<MilleBornes, State> = {
  rulesVersion: 1,
  start,
  toAct,
  legalMoves,
  play,
  view,
  openView,
  scores: totalsOf,
  result,
  points: (state, seat: Seat = 0) => totalsOf(state)[seat],
  chooseMove,
  randomMove,
  advise,
  playout,
  routineMove: (state) => (legalMoves(state).join() === 'draw' ? 'draw' : null),
  isAnyonesMove: isBetweenHands,
  confirmsTurn: true,
  stopsUndo: ({ type }) => type === 'hand-ended' || type === 'dealt',
  readMove,
};
