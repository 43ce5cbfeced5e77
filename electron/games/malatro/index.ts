import type { Result } from '../../../shared/contract.ts';
import { formatMove } from '../../../shared/games/malatro/moves.ts';
import { isBetweenRounds, type Malatro } from '../../../shared/games/malatro/types.ts';
import { malatroInfo } from '../../../shared/games/malatro/info.ts';
import { defineGame } from '../define.ts';
import { blindOf } from './blinds.ts';
import { advise, chooseMove } from './bots/index.ts';
import { judgedAs } from './bots/judging.ts';
import { career } from './career/index.ts';
import { canGoOn } from './cash-out.ts';
import { movesIn, randomMove } from './legal-moves.ts';
import { medalTallies } from './medals.ts';
import { preview } from './preview.ts';
import { readMove } from './read-move.ts';
import { play, start, toAct } from './rules.ts';
import type { State } from './state.ts';
import { openView, view } from './view.ts';

const ERROR_RATES = {
  classic: { expert: 0.026, normal: 0.33, easy: 1.3 },
  run: { expert: 0.012, normal: 0.046, easy: 0.4 },
};

function result(state: State): Result {
  const { won, points, roundsWon, bestPlay } = state;
  const ofRun = state.mode === 'run' && { runsWon: Number(won), ante: blindOf(state).ante };
  return { won, score: points, tallies: { roundsWon, bestPlay, ...ofRun } };
}

export const malatro = defineGame<Malatro, State>({
  info: malatroInfo,
  start,
  toAct,
  legalMoves: (state) => movesIn(view(state)).map(formatMove),
  play,
  view,
  openView,
  result,
  medalTallies,
  chooseMove,
  randomMove,
  advise,
  judgedAs,
  routineMove: ({ phase }) => (phase === 'payout' ? 'collect' : null),
  stopsUndo: (event) => event.type === 'dealt',
  isInterval: ({ phase }) => isBetweenRounds(phase),
  endlessMove: (state) => (canGoOn(state) ? 'endless' : null),
  errorRates: ({ mode }) => ERROR_RATES[mode],
  readMove,
  preview,
  career,
  lessons: () => import('./lessons.ts'),
  puzzles: () => import('./puzzles.json', { with: { type: 'json' } }),
});
