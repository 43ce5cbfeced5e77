// Five Tricks: two players get five hearts each. The higher card takes a trick, and three tricks win.
import type { Card } from '../../../shared/cards.ts';
import type { PlainTypes } from '../../../shared/contract.ts';
import type { messages } from './words.ts';

export interface View {
  seat: number | null;
  hand: Card[];
  turn: number;
  /** The card that waits for an answer. */
  led: Card | null;
  played: Card[];
  tricks: number[];
}

export interface FiveTricks extends PlainTypes {
  options: object;
  view: View;
  event: { type: 'played'; seat: number; card: Card };
  refusal: { code: 'not-in-hand' | 'unknown-move' };
}

type English = typeof messages;

declare module '../../../shared/games/index.ts' {
  interface GameMap {
    'five-tricks': FiveTricks;
  }
}

declare module '../../../shared/words/messages.ts' {
  interface Messages extends English {}
}
