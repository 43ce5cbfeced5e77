import type { Result } from '../../../shared/contract.ts';
import type { MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
import { mickeyMantleInfo } from '../../../shared/games/mickey-mantle/info.ts';
import { defineGame } from '../define.ts';
import { advise, chooseMove, randomMove } from './bots/index.ts';
import { matchWinners, totalsOf } from './match.ts';
import { medalTallies } from './medals.ts';
import { readMove } from './read-move.ts';
import { awaitsDeal, legalMoves, play, toAct, winnerOf } from './rules.ts';
import { countsOf, start, type State } from './state.ts';
import { openView, view } from './view.ts';

function result(state: State, seat = 0): Result {
  const cardsLeft = countsOf(state)[seat] ?? 0;
  const winner = winnerOf(state);
  if (!state.match) return { won: winner === seat, score: cardsLeft, tallies: { cardsLeft } };

  // Conceding leaves the cards in hand. The tally is of single deals, which a match would swamp.
  const score = (totalsOf(state)[seat] ?? 0) + (winner === null ? cardsLeft : 0);
  return { won: matchWinners(state).includes(seat), score, tallies: {} };
}

export const mickeyMantle = defineGame<MickeyMantle, State>({
  info: mickeyMantleInfo,
  start,
  toAct,
  legalMoves,
  play,
  view,
  openView,
  result,
  medalTallies,
  chooseMove,
  randomMove,
  advise,
  routineMove: (state) => (legalMoves(state).includes('skip') ? 'skip' : null),
  isAnyonesMove: awaitsDeal,
  stopsUndo: ({ type }) => type === 'deal-ended' || type === 'dealt',
  errorRates: () => ({ expert: 0.015, normal: 0.05, easy: 0.38 }),
  readMove,
  lessons: () => import('./lessons.ts'),
  puzzles: () => import('./puzzles.json', { with: { type: 'json' } }),
});
