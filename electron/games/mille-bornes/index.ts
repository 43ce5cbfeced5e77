import type { Level, Result } from '../../../shared/contract.ts';
import { parseMove } from '../../../shared/games/mille-bornes/moves.ts';
import type { MilleBornes, View } from '../../../shared/games/mille-bornes/types.ts';
import { chanceFor } from '../chance.ts';
import { PLAYER, type Game } from '../contract.ts';
import { advise } from './advise.ts';
import { easyMove } from './easy.ts';
import { expertMove } from './expert.ts';
import { legalMoves, toAct } from './legal.ts';
import { normalMove } from './normal.ts';
import { readMove } from './read-move.ts';
import { play } from './rules.ts';
import { matchWinner, sum, totalsOf } from './score.ts';
import { opponentOf, start, type State } from './state.ts';
import { openView, view } from './view.ts';

function result(state: State): Result {
  const totals = totalsOf(state);
  const hands = state.finished;
  const won = hands.filter(({ points }) => points[PLAYER] > points[opponentOf(PLAYER)]);
  const tallies = {
    handsPlayed: hands.length,
    handsWon: won.length,
    ...(hands.length > 0 && { bestHand: Math.max(...hands.map(({ points }) => points[PLAYER])) }),
    coups: sum(hands.map(({ coups }) => coups[PLAYER])),
    miles: sum(hands.map(({ miles }) => miles[PLAYER])),
  };
  return { won: matchWinner(totals) === PLAYER, score: totals[PLAYER], tallies };
}

const COMPUTERS = { easy: easyMove, normal: normalMove, expert: expertMove };

function chooseMove(seen: View, level: Level, seed: number): string {
  const [first, second] = seen.moves;
  return first && !second ? first : COMPUTERS[level](seen, seed);
}

function randomMove({ moves }: View, seed: number): string {
  if (moves.includes('coup')) return 'coup';
  const plays = moves.filter((move) => parseMove(move)?.verb === 'play');
  return chanceFor(seed, 'random').pick(plays.length > 0 ? plays : moves);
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
  points: (state) => totalsOf(state)[PLAYER],
  chooseMove,
  randomMove,
  advise,
  routineMove: (state) => (legalMoves(state).join() === 'draw' ? 'draw' : null),
  confirmsTurn: true,
  stopsUndo: ({ type }) => type === 'hand-ended' || type === 'dealt',
  readMove,
};
