import type { Advice, Choice, GameTypes } from './contract.ts';
import type { AnyGame } from './games/index.ts';
import type { Grade } from './grades.ts';

/** Goes up whenever the coach would judge a move otherwise. Older judgements are made again. */
export const COACH_VERSION = 3;

/** The coach's verdict on one decision. */
export interface Judgement<T extends GameTypes = AnyGame> {
  /** How many moves had been made when the player faced it. */
  position: number;
  /** Usually one move. Several are judged by where they end, as in a shop. */
  moves: string[];
  grade: Grade;
  /** What those moves came to. */
  played: Choice;
  /** With its three best choices. */
  advice: Advice<T['reason']>;
  /** The chance of winning the whole game after the moves. */
  chance: number;
  /** How much of that chance a bad move threw away. 0 for a best or good move. */
  loss: number;
}

/** In chances of winning, `start + luck - errors` is 1 for a win and 0 for a loss. */
export interface Account {
  start: number;
  /** All that the player did not choose: the cards, and the others' play. */
  luck: number;
  errors: number;
}

/** The coach's verdict on a whole game. */
export interface Analysis {
  version: number;
  judgements: Judgement[];
  /** From 0 to 100. Null if the player had nothing to decide. */
  accuracy: number | null;
}
