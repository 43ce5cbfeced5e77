import type { Advice, GameTypes } from './contract.ts';
import type { AnyGame, GameId } from './games/index.ts';
import type { Seats } from './seats.ts';
import type { LogEntry } from './table.ts';

/** The coach's verdict on one of the player's decisions. */
export interface Judgement {
  /** How many moves had been made when the player faced it. */
  position: number;
  /** The chance of winning after the move that was played. */
  chance: number;
  /** How far that move trails the best one. */
  cost: number;
  measure: Advice<unknown>['measure'];
  mistake: boolean;
}

export interface ReviewSnapshot<T extends GameTypes = AnyGame> {
  id: string;
  game: GameId;
  deal: number;
  seats: Seats;
  /** The seat that is looking. Null if the game was watched. */
  seat: number | null;
  /** Null for a game that was given up before its end, or that went on from a win. */
  won: boolean | null;
  position: number;
  lastPosition: number;
  /** With all cards shown. */
  view: T['view'];
  log: LogEntry<T>[];
  canTry: boolean;
  /** The player's decision at this position, once it has been analysed. */
  decision: { played: string; view: T['view']; advice: Advice<T['reason']> } | null;
  judgements: Judgement[];
  decisionCount: number;
  analysing: boolean;
}
