import type { MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
import type { Game } from '../contract.ts';
import { advise, chooseMove, randomMove } from './bots/index.ts';
import { playout } from './bots/playout.ts';
import { readMove } from './read-move.ts';
import { legalMoves, play, toAct, winnerOf } from './rules.ts';
import { start, type State } from './state.ts';
import { openView, view } from './view.ts';

const scores = (state: State) => state.hands.map((hand) => hand.length);

export const mickeyMantle: Game<MickeyMantle, State> = {
  rulesVersion: 1,
  start,
  toAct,
  legalMoves,
  play,
  view,
  openView,
  scores,
  result(state, seat = 0) {
    const cardsLeft = scores(state)[seat] ?? 0;
    return { won: winnerOf(state) === seat, score: cardsLeft, tallies: { cardsLeft } };
  },
  chooseMove,
  randomMove,
  advise,
  playout,
  routineMove: (state) => (legalMoves(state).includes('skip') ? 'skip' : null),
  confirmsTurn: false,
  stopsUndo: () => false,
  readMove,
};
