import type { Card, Distance, Hazard, Pile, Remedy, Safety } from './cards.ts';
import type { Options, RuleSet } from './info.ts';

export type Seat = 0 | 1;
/** One for each seat. */
export type Pair<Item> = [Item, Item];

export type MoveText =
  'draw' | `play ${Card}` | `discard ${Card}` | 'coup' | 'extend' | 'finish' | 'next';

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
  /** What the opponent is given whenever the caller fails: 200 in Standard, 0 in JaMB. */
  forfeit: number;
  /** Who wins the match if the caller finishes now. */
  matchWinner: Seat | null;
}

export type Phase =
  | { name: 'draw' }
  /** Only the seat that can make the coup sees this phase. `moves` holds the ways to decline. */
  | { name: 'coup'; hazard: Hazard; safety: Safety }
  | { name: 'play' }
  | { name: 'extension'; stakes: Stakes }
  | { name: 'between-hands' }
  | { name: 'over'; winner: Seat };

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
  /** Every line that the rule set has, in order. */
  lines: { line: ScoreLine; points: Pair<number> }[];
  hand: Pair<number>;
  /** The match totals before this hand, and with it. */
  before: Pair<number>;
  match: Pair<number>;
}

/** A choice that both players saw. */
export type Action =
  | { type: 'played'; seat: Seat; card: Card }
  | { type: 'discarded'; seat: Seat; card: Card }
  | { type: 'coup'; seat: Seat; hazard: Hazard; safety: Safety }
  | { type: 'extended'; seat: Seat };

export interface View {
  /** Whose view this is; null for a watcher. */
  seat: Seat | null;
  rules: RuleSet;
  /** From 1. */
  handNumber: number;
  /** Who began this hand. */
  first: Seat;
  toAct: Seat | null;
  phase: Phase;
  /** This seat's legal moves: none out of turn, and between hands either seat may deal. */
  moves: MoveText[];
  /** The kinds this seat holds that fit the table as it lies, whatever the phase. */
  playable: Card[];
  hands: Pair<Hand>;
  cars: Pair<Car>;
  drawCount: number;
  /** The top of the draw pile, in an open view only. */
  nextDraw: Card | null;
  /** The top card is last. */
  discards: Card[];
  target: number;
  extendedBy: Seat | null;
  completedBy: Seat | null;
  sheet: Sheet;
  /** The points of each finished hand, and their sums. */
  handScores: Pair<number>[];
  totals: Pair<number>;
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
  | { type: 'hand-ended'; completedBy: Seat | null; points: Pair<number>; totals: Pair<number> }
  | { type: 'match-won'; seat: Seat }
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
  | { code: 'opponent-safe'; card: Card; safety: Safety }
  | { code: 'opponent-not-rolling'; card: Card }
  | { code: 'already-limited'; card: Card };

export type Refusal =
  | Misfit
  | { code: 'game-over' }
  | { code: 'unknown-move' }
  | { code: 'not-in-hand'; card: Card }
  /** `pile` is where the card belongs. */
  | { code: 'wrong-pile'; card: Card; pile: Pile }
  | { code: 'must-draw' }
  /** Make the coup, or draw to let it go. */
  | { code: 'coup-on-offer'; safety: Safety }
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

/** Why a card can never be of use again. `hazards-gone`: the opponent cannot get its hazard. */
export type Uselessness =
  'past-target' | 'third-200' | 'opponent-safe' | 'own-safety' | 'hazards-gone';

/** A fact about the best move. "Unseen" cards are in the draw pile or the opponent's hand. */
export type Merit =
  | { code: 'only-move'; move: MoveText }
  | { code: 'coup'; safety: Safety }
  /** Lets a coup go by. */
  | { code: 'declines-coup'; safety: Safety }
  | { code: 'reaches-target'; card: Card; target: number }
  /** `keepsSafeTrip`: a first 200 could have been played instead. */
  | { code: 'gains-miles'; card: Card; milesLeft: number; keepsSafeTrip: boolean }
  /** The car is rolling after it. `milesInHand` is how far the cards held can then take it. */
  | { code: 'gets-rolling'; card: Card; milesInHand: number }
  /** The hazard is gone after it, but the car needs a Roll. */
  | { code: 'clears-hazard'; card: Card; hazard: Hazard; holdsRoll: boolean }
  | { code: 'lifts-limit'; card: Card }
  /** A battle hazard or a Speed Limit. The opponent has `milesLeft` to go. */
  | { code: 'hinders'; card: Hazard; remedy: Remedy; remediesUnseen: number; milesLeft: number }
  /** A safety that cancels nothing. It gives another turn and bars `hazardsUnseen` cards. */
  | { code: 'protects'; card: Safety; hazardsUnseen: number }
  | { code: 'useless-card'; card: Card; why: Uselessness }
  /** The hand holds `copies` of the discard, itself included. */
  | { code: 'spare-card'; card: Card; copies: number }
  /** The discard that did best in the search. */
  | { code: 'least-missed'; card: Card }
  | { code: 'finish'; points: number; winsMatch: boolean }
  /** `milesInHand` is how much of the 300 to go the cards held can cover. */
  | { code: 'extend'; milesInHand: number };

/** `keepsForCoup` is a safety that the move leaves in hand while its hazard may still come. */
export type Reason = Merit & { keepsForCoup?: Safety };

/** In the coach's advice, `chance` is for the match and `score` is the seat's points this hand. */
export interface MilleBornes {
  options: Options;
  view: View;
  event: Event;
  refusal: Refusal;
  reason: Reason;
  preview: never;
  career: never;
}
