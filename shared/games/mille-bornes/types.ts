import type { Card, Distance, Hazard, Pile, Remedy, Safety } from './cards.ts';
import type { Length, Options, Players, RightOfWay, RuleSet } from './info.ts';
import type { Reason } from './reasons.ts';
import type { messages } from './words/en/index.ts';
import type { CarNumber, MoveText } from './notation.ts';

/** From 0, in the order of play. */
export type Seat = number;
/** One for each seat. */
export type BySeat<Item> = Item[];
/** One for each car. */
export type ByCar<Item> = Item[];

/** The options that shape a game, with none left out. */
export interface Table {
  rules: RuleSet;
  players: Players;
  length: Length;
  rightOfWay: RightOfWay;
}

/** Piles run from the bottom card to the top one. */
export interface Car {
  /** A hazard cancelled by a safety stays on top: `hazard` and `limited` say what is in force. */
  battle: Card[];
  speed: Card[];
  distance: Distance[];
  safeties: { card: Safety; coup: boolean }[];
  miles: number;
  rolling: boolean;
  /** The hazard in force on the battle pile. */
  hazard: Exclude<Hazard, 'speed-limit'> | null;
  /** Whether a Roll must come before any distance: now, or after the remedy for `hazard`. */
  needsRoll: boolean;
  limited: boolean;
}

export interface Hand {
  /** Sorted, or null where they are hidden. */
  cards: Card[] | null;
  /** Not counting the drawn card. */
  count: number;
  /** Whether a drawn card lies beside the hand. */
  hasDrawn: boolean;
  /** That card, unless it is hidden. */
  drawn: Card | null;
}

/** What rides on the extension, in points for this hand as it now stands. */
export interface Stakes {
  /** The caller's score on finishing now. */
  finishing: number;
  /** The part of `finishing` that is lost if the caller extends and does not complete 1000. */
  atRisk: number;
  /** The caller's score on completing 1000, if nothing else changes. */
  completing: number;
  /** What each other car is given whenever the caller fails: 200 in Standard, 0 in JaMB. */
  forfeit: number;
  /** Who wins the game if the caller finishes now: nobody if it goes on, several in a tied race. */
  winners: CarNumber[];
}

export type Phase =
  | { name: 'draw' }
  /**
   * Only the seat that can make the coup sees this phase. `moves` holds the ways to decline: `pass`
   * when it is `outOfTurn`, and otherwise the seat's ordinary turn.
   */
  | { name: 'coup'; hazard: Hazard; safety: Safety; outOfTurn?: true }
  | { name: 'play' }
  | { name: 'extension'; stakes: Stakes }
  | { name: 'between-hands' }
  /** Only a tied race has several winners. */
  | { name: 'over'; winners: CarNumber[] };

export type ScoreLine =
  | 'miles'
  | 'coups'
  | 'safeties'
  | 'all-safeties'
  | 'trip'
  | 'delayed-action'
  | 'safe-trip'
  | 'shut-out'
  | 'extension';

/** The hand so far, or the one just ended. */
export interface Sheet {
  /** Every line that the rule set has at this table, in order. */
  lines: { line: ScoreLine; points: ByCar<number> }[];
  hand: ByCar<number>;
  /** The match totals before this hand, and with it. */
  before: ByCar<number>;
  match: ByCar<number>;
}

/** A choice that every seat saw. A coup that is passed up is none. */
export type Action =
  /** `on` is the car that a hazard hit, if there are three. `carHitBy` answers for any table. */
  | { type: 'played'; seat: Seat; card: Card; on?: CarNumber }
  | { type: 'discarded'; seat: Seat; card: Card }
  | { type: 'coup'; seat: Seat; hazard: Hazard; safety: Safety }
  | { type: 'extended'; seat: Seat };

export interface View extends Table {
  /** Whose view this is; null for a watcher. */
  seat: Seat | null;
  /** From 1. */
  handNumber: number;
  /** Who began this hand. */
  first: Seat;
  /** While a seat is asked for a coup out of turn, the others see the next in turn here. */
  toAct: Seat | null;
  phase: Phase;
  /** This seat's legal moves: none out of turn, and between hands any seat may deal. */
  moves: MoveText[];
  /** The kinds this seat holds that fit the table as it lies, whatever the phase. */
  playable: Card[];
  hands: BySeat<Hand>;
  cars: ByCar<Car>;
  drawCount: number;
  /** The top of the draw pile, in an open view only. */
  nextDraw: Card | null;
  /** The top card is last. */
  discards: Card[];
  target: number;
  extendedBy: CarNumber | null;
  completedBy: CarNumber | null;
  sheet: Sheet;
  /** The points of each finished hand, and their sums. */
  handScores: ByCar<number>[];
  totals: ByCar<number>;
  /** This hand's actions, oldest first. */
  history: Action[];
}

export type Event =
  | Action
  | { type: 'drew'; seat: Seat }
  | { type: 'pile-emptied' }
  | { type: 'passed-over'; seat: Seat }
  /** The seat is on 700 and must finish or extend. */
  | { type: 'reached-700'; seat: Seat }
  /** `completedBy` is null when nobody could play on. */
  | {
      type: 'hand-ended';
      completedBy: CarNumber | null;
      points: ByCar<number>;
      totals: ByCar<number>;
    }
  /** It ends a race too, which may be shared. */
  | { type: 'match-won'; winners: CarNumber[] }
  | { type: 'dealt'; handNumber: number; first: Seat };

/** Why a card does not fit the table. */
export type Misfit =
  | { code: 'needs-roll'; card: Card }
  /** Distance, Roll or the wrong remedy, while `hazard` is in force. */
  | { code: 'needs-remedy'; card: Card; hazard: Hazard; remedy: Remedy }
  | { code: 'over-limit'; card: Card }
  | { code: 'past-target'; card: Card; target: number; milesLeft: number }
  | { code: 'third-200'; card: Card }
  | { code: 'already-rolling'; card: Card }
  /** The car does not have the `hazard` that this remedy is for. */
  | { code: 'nothing-to-remedy'; card: Card; hazard: Hazard }
  // These three name the `car` that was aimed at, if there are three.
  | { code: 'opponent-safe'; card: Card; safety: Safety; car?: CarNumber }
  | { code: 'opponent-not-rolling'; card: Card; car?: CarNumber }
  | { code: 'already-limited'; card: Card; car?: CarNumber };

export type Refusal =
  | Misfit
  | { code: 'game-over' }
  /** `awaited` says what the game wants, when that is not a card. */
  | { code: 'unknown-move'; awaited?: Refusal }
  | { code: 'not-in-hand'; card: Card }
  /** `pile` is where the card belongs. */
  | { code: 'wrong-pile'; card: Card; pile: Pile }
  | { code: 'must-draw' }
  /** Make the coup, or draw to let it go. */
  | { code: 'coup-on-offer'; safety: Safety }
  /** Asked out of turn: make the coup, or pass. */
  | { code: 'coup-or-pass'; safety: Safety }
  /** A pass only declines a coup out of turn. In one's turn a card must be played or discarded. */
  | { code: 'nothing-to-pass' }
  /** The hazard must name its car. It could go on any of `cars`, and there is at least one. */
  | { code: 'choose-car'; card: Hazard; cars: CarNumber[] }
  /** With three cars: neither rival can be given this hazard now. */
  | { code: 'no-target'; card: Hazard }
  /** The hazard was aimed at the player's own car. */
  | { code: 'own-car'; card: Hazard }
  /** The hazard was aimed at something that is not one of the table's cars. `cars` are the rivals. */
  | { code: 'no-such-car'; cars: CarNumber[] }
  | { code: 'already-drawn' }
  | { code: 'pile-empty' }
  /** No card was named or selected. */
  | { code: 'choose-card' }
  | { code: 'several-cards' }
  | { code: 'no-coup' }
  | { code: 'extend-or-finish' }
  | { code: 'not-at-700' }
  | { code: 'hand-over' }
  | { code: 'hand-not-over' };

/**
 * In the coach's advice, `chance` is of winning the match or the race. `score` is the lead to be
 * expected in this hand: the points of the seat's car, less the mean of its rivals'.
 */
export interface MilleBornes {
  options: Options;
  view: View;
  event: Event;
  refusal: Refusal;
  reason: Reason;
  preview: never;
  career: never;
}

type English = typeof messages;

declare module '../index.ts' {
  interface GameMap {
    'mille-bornes': MilleBornes;
  }
}

declare module '../../words/messages.ts' {
  interface Messages extends English {}
}
