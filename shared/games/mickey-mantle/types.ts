import type { Card, Suit } from '../../cards.ts';
import type { House, Options } from './options.ts';
import type { messages } from './words/en/index.ts';

/** A skip is forced, and a pass is chosen. */
export type Turn = Card | 'skip' | 'pass';
export type Move = Turn | 'next';

/** All that decides which cards fit. */
export interface Layout {
  history: readonly Turn[];
  house: House;
}

export interface Pile {
  /** From the low end to the high end, with the ace where it lies. */
  cards: Card[];
  /** The cards that could be laid on it next. */
  open: Card[];
}

export interface Match {
  /** The deal on the table, from 1. There are as many as seats. */
  deal: number;
  /** The seat that got this deal's first card. */
  firstSeat: number;
  /** For each finished deal, the cards left in each hand. */
  left: number[][];
  totals: number[];
  /** Empty until the match is over. */
  winners: number[];
}

export interface View {
  /** Whose view this is; null for a watcher. */
  seat: number | null;
  /** The seat that moves first in this deal. */
  first: number;
  toAct: number | null;
  /** The seat that has gone out in this deal. */
  winner: number | null;
  /** Each seat's cards, sorted, or null where they are hidden. */
  hands: (Card[] | null)[];
  counts: number[];
  piles: Record<Suit, Pile>;
  /** Every turn of this deal so far. Seats take turns from `first`. */
  history: Turn[];
  house: House;
  passesLeft: number[];
  /** Null in a game of one deal. */
  match: Match | null;
}

export type Event =
  | { type: 'played'; seat: number; card: Card }
  | { type: 'skipped'; seat: number }
  | { type: 'passed'; seat: number; passesLeft: number }
  | { type: 'won'; seat: number }
  /** In a match, `seat` has gone out. */
  | { type: 'deal-ended'; seat: number; deal: number }
  /** `seat` moves first. */
  | { type: 'dealt'; seat: number; deal: number }
  | { type: 'match-ended'; winners: number[] };

export type Refusal =
  | { code: 'game-over' }
  | { code: 'unknown-move' }
  | { code: 'several-cards' }
  | { code: 'must-play' }
  | { code: 'play-or-pass' }
  | { code: 'must-open' }
  | { code: 'no-passes' }
  | { code: 'no-passes-left' }
  | { code: 'nothing-to-hold-back' }
  | { code: 'deal-over' }
  | { code: 'deal-not-over' }
  | { code: 'already-played'; card: Card }
  | { code: 'not-in-hand'; card: Card }
  /** Any one of `needs` would make the card playable. */
  | { code: 'needs-neighbour'; card: Card; needs: Card[] };

/** One of the player's own cards, and how many cards from other hands must come before it. */
export interface Goal {
  card: Card;
  waits: number;
}

/** What `move` has that `rival`, the next best, has not. */
export type Contrast =
  | { code: 'only-move'; move: Move }
  | { code: 'goes-out'; move: Card }
  /** It brings nearer a card that has longer to wait than any that the rival does. */
  | { code: 'leads'; move: Card; rival: Card | 'pass'; goal: Goal; rivalGoal: Goal | null }
  /** It gives the others no card to play, and the rival gives them `opens`. */
  | { code: 'opens-nothing'; move: Card; rival: Card; opens: Card[] }
  /** More cards in other hands wait for the rival than for it. */
  | { code: 'blocks'; move: Card; rival: Card; blocks: number; rivalBlocks: number }
  /** It makes one of the player's own cards playable, and the rival does not. */
  | { code: 'frees'; move: Card; rival: Card; frees: Card }
  /** A pass keeps back the rival, for which cards in other hands wait. */
  | { code: 'holds-back'; rival: Card; rivalBlocks: number }
  | { code: 'saves-pass'; move: Card }
  /** Nothing on the table speaks for it but the search. */
  | { code: 'played-out'; move: Card | 'pass'; rival: Card; isAhead: boolean };

export type Reason = Contrast & { inMatch: boolean };

export interface MickeyMantle {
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
    'mickey-mantle': MickeyMantle;
  }
}

declare module '../../words/messages.ts' {
  interface Messages extends English {}
}
