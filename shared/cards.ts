export const SUITS = ['C', 'D', 'H', 'S'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}`;

export const SUIT_SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' } as const;

export function cardOf(rank: Rank, suit: Suit): Card {
  return `${rank}${suit}`;
}

/** Every shuffle starts from this order, so changing it would change every deal. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank) => cardOf(rank, suit)),
);

const ALL_CARDS: ReadonlySet<unknown> = new Set(DECK);

export function isCard(value: unknown): value is Card {
  return ALL_CARDS.has(value);
}

/** The ranks that have a letter, which each language chooses for itself. */
export const isLettered = (rank: Rank) =>
  rank === 'A' || rank === 'J' || rank === 'Q' || rank === 'K';

export function rankOf(card: Card): Rank {
  return card.slice(0, -1) as Rank;
}

export function suitOf(card: Card): Suit {
  return card.slice(-1) as Suit;
}
