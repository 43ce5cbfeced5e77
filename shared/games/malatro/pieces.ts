import type { Card } from '../../cards.ts';

/** From the weakest to the strongest. */
export const COMBINATIONS = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
] as const;

export type Combination = (typeof COMBINATIONS)[number];

export const COMBINATION_NAMES: Record<Combination, string> = {
  'high-card': 'High card',
  pair: 'Pair',
  'two-pair': 'Two pair',
  'three-of-a-kind': 'Three of a kind',
  straight: 'Straight',
  flush: 'Flush',
  'full-house': 'Full house',
  'four-of-a-kind': 'Four of a kind',
  'straight-flush': 'Straight flush',
};

/** The most cards in one play or discard. */
export const PLAY_LIMIT = 5;

export type Enhancement = 'heavy' | 'fiery' | 'crystal' | 'anchored' | 'gilded' | 'wild';

/** A card of the deck. A Run's deck may hold several alike. */
export interface Face {
  card: Card;
  enhancement: Enhancement | null;
}

export interface HandCard {
  /** Counts the cards drawn in the game, so it is stable and tells nothing of the card. */
  id: number;
  /** Null while the card is face down. The open view shows it all the same. */
  face: Face | null;
  faceDown: boolean;
  /** The boss lets it make a combination, but not score. */
  silenced: boolean;
}

/** A card of the hand that everyone can see. */
export interface ShownCard {
  id: number;
  face: Face;
}

/** A joker, boss, enhancement or item, ready to show. */
export interface Description {
  id: string;
  name: string;
  /** What it does now, as a sentence without its full stop. */
  text: string;
  /** An icon's name, after the prefix of its set. */
  art: `game-icons:${string}`;
}

export type Rarity = 'common' | 'uncommon' | 'rare';

export type Family =
  | 'flat'
  | 'suit-or-rank'
  | 'combination'
  | 'multiplying'
  | 'held'
  | 'growing'
  | 'repeating'
  | 'money'
  | 'rule'
  | 'copying';

export interface OwnedJoker {
  /** Nobody holds the same joker twice. */
  id: string;
  /** How far it has grown, or how much of it is left. */
  count: number;
}

export interface JokerView extends Description, OwnedJoker {
  family: Family;
  rarity: Rarity;
  price: number;
  sellValue: number;
  /** Switched off by the boss. */
  disabled: boolean;
}

export interface CombinationView {
  id: Combination;
  name: string;
  level: number;
  chips: number;
  mult: number;
}

export interface Blind {
  ante: number;
  kind: 'small' | 'big' | 'boss';
  /** "Small blind", "Big blind" or the boss's name. */
  name: string;
  target: number;
  reward: number;
  boss: Description | null;
}

export interface Payout {
  lines: { label: string; amount: number }[];
  total: number;
}

export type Offer = Description & {
  price: number;
  /** A sold offer keeps its place until the shop is rerolled. */
  sold: boolean;
  /** Why it cannot be bought now. */
  obstacle: 'money' | 'slots' | null;
} & (
    | { kind: 'joker'; family: Family; rarity: Rarity }
    | { kind: 'level'; from: CombinationView; to: CombinationView }
    /** Bought for 1 to `picks` of `cards`. Each would turn into its entry in `results`. */
    | { kind: 'change'; cards: Face[]; results: Face[][]; picks: number }
  );

/** What one card, joker or boss does to a play. */
export interface Effect {
  chips?: number;
  mult?: number;
  /** Multiplies the multiplier. */
  times?: number;
  money?: number;
}

/** One beat of the scoring. */
export interface Step {
  source: 'base' | 'card' | 'held' | 'joker' | 'boss';
  /** The name of the combination, joker or boss, or the card's label. */
  name: string;
  /** The card that scores, or to which the joker reacts. */
  card: ShownCard | null;
  /** The joker's place in the row. */
  slot: number | null;
  effect: Effect;
  /** Why the effect is empty: a joker has the card score again, the boss stops it, or luck failed. */
  note: 'again' | 'silenced' | 'missed' | null;
  /** The running figures after this step. */
  chips: number;
  mult: number;
}
