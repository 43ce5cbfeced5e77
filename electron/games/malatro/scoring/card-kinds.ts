import { SUIT_NAMES, rankOf, type Rank, type Suit } from '../../../../shared/cards.ts';
import type { Face } from '../../../../shared/games/malatro/pieces.ts';
import { hasSuit } from '../faces.ts';

/** The cards that a joker or boss picks out. */
export interface CardKind {
  /** Follows "each", as in "each diamond". */
  noun: string;
  has(face: Face): boolean;
}

export function ofSuit(suit: Suit): CardKind {
  return { noun: SUIT_NAMES[suit].slice(0, -1), has: (face) => hasSuit(face, suit) };
}

export function ofRank(...ranks: Rank[]): CardKind {
  const noun = ranks.join(', ').replace(/, (?=\w+$)/, ' or ');
  return { noun: noun === 'A' ? 'ace' : noun, has: (face) => ranks.includes(rankOf(face.card)) };
}

export const COURT = ofRank('J', 'Q', 'K');
export const ANY_CARD: CardKind = { noun: 'card', has: () => true };
export const ENHANCED: CardKind = { noun: 'enhanced card', has: (face) => !!face.enhancement };
