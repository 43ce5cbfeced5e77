import { isLettered, RANKS, rankOf, type Rank, type Suit } from '../../../../shared/cards.ts';
import type { Face, Enhancement } from '../../../../shared/games/malatro/pieces.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import { hasSuit } from '../faces.ts';

/** The cards that a joker or boss picks out. */
export interface CardKind {
  /** Follows "each", as in "each diamond". */
  noun: Phrase;
  /** Begins a sentence, as in "Diamonds score nothing". */
  plural: Phrase;
  has(face: Face): boolean;
}

export function ofSuit(suit: Suit): CardKind {
  return {
    noun: phrase('kind.suit', { suit }),
    plural: phrase('kinds.suit', { suit }),
    has: (face) => hasSuit(face, suit),
  };
}

const indexOf = (rank: Rank) => (isLettered(rank) ? phrase(`index.${rank}`) : rank);

export function ofRank(...ranks: Rank[]): CardKind {
  const listed = phrase('kind.ranks', { ranks: { items: ranks.map(indexOf), joiner: 'or' } });
  const noun = ranks.join() === 'A' ? phrase('kind.ace') : listed;
  const has = (face: Face) => ranks.includes(rankOf(face.card));
  return { noun, plural: phrase('kinds.some', { kind: noun }), has };
}

export const fromTo = (low: Rank, high: Rank): CardKind => ({
  ...ofRank(...RANKS.slice(RANKS.indexOf(low), RANKS.indexOf(high) + 1)),
  noun: phrase('kind.range', { low, high }),
  plural: phrase('kinds.range', { low, high }),
});

export const COURT: CardKind = { ...ofRank('J', 'Q', 'K'), plural: phrase('kinds.court') };
export const ANY_CARD: CardKind = {
  noun: phrase('kind.any'),
  plural: phrase('kinds.any'),
  has: () => true,
};
export const ENHANCED: CardKind = {
  noun: phrase('kind.enhanced'),
  plural: phrase('kinds.enhanced'),
  has: (face) => !!face.enhancement,
};

export function enhancedAs(enhancement: Enhancement): CardKind {
  const noun = phrase('kind.enhanced-as', { name: phrase(`enhancement.${enhancement}`) });
  const has = (face: Face) => face.enhancement === enhancement;
  return { noun, plural: phrase('kinds.some', { kind: noun }), has };
}
