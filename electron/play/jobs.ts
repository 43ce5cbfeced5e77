import type { Advice, Level } from '../../shared/contract.ts';
import type { AnyGame, GameId } from '../../shared/games/index.ts';
import type { Job } from '../background/pool.ts';
import { rulesOf } from '../games/index.ts';

/** A question for the computer. It carries one seat's view and never the state. */
interface Question {
  game: GameId;
  view: AnyGame['view'];
  seed: number;
}

export interface MoveQuestion extends Question {
  level: Level;
  style?: string;
}

export interface AdviceQuestion extends Question {
  played?: string;
  effort?: number;
}

export type AnyAdvice = Advice<AnyGame['reason']>;

export const moveJob: Job<MoveQuestion, string> = {
  name: 'move',
  run: ({ game, view, level, seed, style }) => rulesOf(game).chooseMove(view, level, seed, style),
};

export const adviceJob: Job<AdviceQuestion, AnyAdvice> = {
  name: 'advice',
  run: ({ game, view, seed, played, effort }) => rulesOf(game).advise(view, seed, played, effort),
};
