import type { MickeyMantle, View } from '../../../shared/games/mickey-mantle/types.ts';
import { chanceFor } from '../chance.ts';
import { PLAYER, type Game } from '../contract.ts';
import { advise, expertMove } from './computers/expert.ts';
import { normalMove } from './computers/normal.ts';
import { readMove } from './read-move.ts';
import { legalMoves, play, start, toAct, winnerOf, type State } from './rules.ts';
import { movesIn, openView, view } from './view.ts';

const scores = (state: State) => state.hands.map((hand) => hand.length);

const randomMove = (seen: View, seed: number) => chanceFor(seed, 'random').pick(movesIn(seen));

const COMPUTERS = { easy: randomMove, normal: normalMove, expert: expertMove };

export const mickeyMantle: Game<MickeyMantle, State> = {
  rulesVersion: 1,
  start,
  toAct,
  legalMoves,
  play,
  view,
  openView,
  scores,
  result(state) {
    const cardsLeft = scores(state)[PLAYER] ?? 0;
    return { won: winnerOf(state) === PLAYER, score: cardsLeft, tallies: { cardsLeft } };
  },
  chooseMove: (seen, level, seed) => COMPUTERS[level](seen, seed),
  randomMove,
  advise,
  routineMove: (state) => (legalMoves(state).includes('skip') ? 'skip' : null),
  confirmsTurn: false,
  stopsUndo: () => false,
  readMove,
};
