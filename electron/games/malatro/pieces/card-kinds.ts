import { rankOf, type Rank, type Suit } from '../../../../shared/cards.ts';
import type { Face } from '../../../../shared/games/malatro/pieces.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import { hasSuit } from '../faces.ts';

/** The cards that a joker or boss picks out. */
export interface CardKind {
  /** Follows "each", as in "each diamond". */
  noun: Phrase;
  has(face: Face): boolean;
}

export function ofSuit(suit: Suit): CardKind {
  return { noun: phrase('kind.suit', { suit }), has: (face) => hasSuit(face, suit) };
}

export function ofRank(...ranks: Rank[]): CardKind {
  const listed = phrase('kind.ranks', { ranks: { items: ranks, joiner: 'or' } });
  const noun = ranks.join() === 'A' ? phrase('kind.ace') : listed;
  return { noun, has: (face) => ranks.includes(rankOf(face.card)) };
}

export const COURT = ofRank('J', 'Q', 'K');
export const ANY_CARD: CardKind = { noun: phrase('kind.any'), has: () => true };
export const ENHANCED: CardKind = {
  noun: phrase('kind.enhanced'),
  has: (face) => !!face.enhancement,
};
