import type { Card, Suit } from '../../cards.ts';
import type { Options } from './info.ts';

export type Move = Card | 'skip';

export interface Pile {
  /** From the low end to the high end, with the ace where it lies. */
  cards: Card[];
  /** The cards that could be laid on it next. */
  open: Card[];
}

export interface View {
  /** Whose view this is; null for a watcher. */
  seat: number | null;
  first: number;
  toAct: number | null;
  winner: number | null;
  /** Each seat's cards, sorted, or null where they are hidden. */
  hands: (Card[] | null)[];
  counts: number[];
  piles: Record<Suit, Pile>;
  /** Every move so far. Seats take turns from `first`. */
  history: Move[];
}

export type Event =
  | { type: 'played'; seat: number; card: Card }
  | { type: 'skipped'; seat: number }
  | { type: 'won'; seat: number };

export type Refusal =
  | { code: 'game-over' }
  | { code: 'unknown-move' }
  | { code: 'several-cards' }
  | { code: 'must-play' }
  | { code: 'already-played'; card: Card }
  | { code: 'not-in-hand'; card: Card }
  /** Any one of `needs` would make the card playable. */
  | { code: 'needs-neighbour'; card: Card; needs: Card[] };

export type Reason =
  | { code: 'only-move'; move: Move }
  | {
      code: 'best-card';
      /** The player's farthest card that this one brings nearer to being playable. */
      leadsTo: Card | null;
      /** The cards in other hands that become playable at once. */
      opens: Card[];
      /** The playable card kept back that the most cards in other hands must wait for. */
      keeps: { card: Card; blocks: number } | null;
    };

export interface MickeyMantle {
  options: Options;
  view: View;
  event: Event;
  refusal: Refusal;
  reason: Reason;
  preview: never;
  career: never;
}
