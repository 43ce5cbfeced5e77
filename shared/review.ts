import type { Account, Judgement } from './analysis.ts';
import type { GameTypes, Idea } from './contract.ts';
import type { AnyGame, GameId } from './games/index.ts';
import type { Seats } from './seats.ts';
import type { LogEntry } from './table.ts';

/** A move, with what the player could see when making it. A move is named from that. */
export interface SeenMove<T extends GameTypes = AnyGame> {
  move: string;
  view: T['view'];
}

/** A judgement without its advice, for the list and the graph. */
type Graded = Pick<Judgement, 'position' | 'grade' | 'chance' | 'loss'>;

export interface ReviewedDecision<T extends GameTypes = AnyGame> extends Judgement<T> {
  /** What the player could see when facing it. */
  view: T['view'];
  line: SeenMove<T>[];
}

export interface ReviewSnapshot<T extends GameTypes = AnyGame> {
  kind: 'review';
  id: string;
  game: GameId;
  deal: number;
  seats: Seats;
  /** The seat that is looking. Null if the game was watched. */
  seat: number | null;
  /** Null for a game that was given up before its end, or that went on from a win. */
  won: boolean | null;
  position: number;
  /** Where the review opens. */
  start: number;
  lastPosition: number;
  /** With all cards shown. */
  view: T['view'];
  log: LogEntry<T>[];
  canTry: boolean;
  /** The player's decision at this position, once it has been analysed. */
  decision: ReviewedDecision<T> | null;
  /** In order, as far as the analysis has come. */
  judgements: Graded[];
  decisionCount: number;
  analysing: boolean;
  /** Of the decisions judged so far. */
  accuracy: number | null;
  /** The positions that mattered most, and the idea that cost most, likewise. */
  moments: number[];
  habit: Idea | null;
  /** Null until all are judged, and for a game without a result. */
  account: Account | null;
}
