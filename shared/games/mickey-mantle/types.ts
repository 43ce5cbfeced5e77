import type { Card, Suit } from '../../cards.ts';
import type { House, Options } from './options.ts';
import type { messages } from './words/en/index.ts';

/** A skip is forced, and a pass is chosen. */
export type Turn = Card | 'skip' | 'pass';
export type Move = Turn | 'next';

/** A turn that is the player's choice. */
export type Option = Card | 'pass';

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

/** Why a card leads to none of the player's that waits. */
export type Idleness =
  /** The player has no card beyond it. */
  | { why: 'none' }
  /** Those beyond it, up to `card`, need no card from another hand. */
  | { why: 'in-run'; card: Card }
  /** The ace beyond it is as near, or nearer, from the other end. */
  | { why: 'other-end'; card: Card };

/** What `move` has that `over` has not. */
export type Contrast =
  | { code: 'only-move'; move: Move }
  /** The playouts cannot tell them apart. */
  | { code: 'close'; move: Option; over: Option }
  | { code: 'goes-out' | 'saves-pass'; move: Card; over: 'pass' }
  /** It brings nearer a card that has longer to wait than any that the other does. */
  | { code: 'leads'; move: Card; over: Option; goal: Goal; otherGoal: Goal | Idleness | null }
  /** It gives the others no card to play, and the other move gives them `opens`. */
  | { code: 'opens-nothing'; move: Card; over: Card; opens: Card[] }
  /** More cards in other hands wait for the other card than for it. */
  | { code: 'blocks'; move: Card; over: Card; blocks: number; otherBlocks: number }
  /** It makes one of the player's own cards playable, and the other does not. */
  | { code: 'frees'; move: Card; over: Card; frees: Card }
  /** A pass keeps back a card for which cards in other hands wait. */
  | { code: 'holds-back'; move: 'pass'; over: Card; otherBlocks: number }
  /** In the playouts the player was left with `card` this often after each, in percent. */
  | {
      code: 'left-holding';
      move: Option;
      over: Option;
      card: Card;
      percent: number;
      otherPercent: number;
    }
  /** No one card explains it. These are the advice's own chances, in percent. */
  | { code: 'wins-more'; move: Option; over: Option; percent: number; otherPercent: number };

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
