import type { Card } from '../../cards.ts';
import type { KeyAfter, Phrase } from '../../words/messages.ts';

// Ids are stored in saved games, so they never change. Each must have a name in the catalogue.
export type JokerId = KeyAfter<'joker.'>;
export type BossId = KeyAfter<'boss.'>;
export type ItemId = KeyAfter<'item.'>;
export type FinishId = KeyAfter<'finish.'>;
export type PackId = KeyAfter<'pack.'>;
export type PermitId = KeyAfter<'permit.'>;
export type RewardId = KeyAfter<'reward.'>;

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
  'five-of-a-kind',
  'suited-house',
  'suited-five',
] as const;

export type Combination = (typeof COMBINATIONS)[number];

/** The most cards in one play or discard. */
export const PLAY_LIMIT = 5;

export const ENHANCEMENTS = ['heavy', 'fiery', 'crystal', 'anchored', 'gilded', 'wild'] as const;
export type Enhancement = (typeof ENHANCEMENTS)[number];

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
  /** The name of the boss or the joker that lets it make a combination, but not score. */
  silencedBy: Phrase | null;
}

/** A card of the hand that everyone can see. */
export interface ShownCard {
  id: number;
  face: Face;
}

/** Any piece, ready to show. */
export interface Description<Id extends string = string> {
  id: Id;
  name: Phrase;
  /** What it does now, as a sentence without its full stop. */
  text: Phrase;
  /** An icon's name, after the prefix of its set. */
  art: `game-icons:${string}`;
}

export type Rarity = 'common' | 'uncommon' | 'rare' | 'legendary';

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
  | 'copying'
  | 'bargain'
  | 'trade'
  | 'engine';

export interface OwnedJoker {
  /** Nobody holds the same joker twice. */
  id: JokerId;
  /** How far it has grown, or how much of it is left. */
  count: number;
  finish?: FinishId;
}

export interface JokerView extends Description<JokerId>, OwnedJoker {
  family: Family;
  rarity: Rarity;
  price: number;
  sellValue: number;
  /** Switched off by the boss. */
  disabled: boolean;
  /** It cannot be sold. */
  isBound?: true;
  /** What it has come to, for a joker whose gain depends on the Run so far. */
  now: Bonus | null;
  finishing: Description<FinishId> | null;
}

export interface CharmView extends Description<ItemId> {
  /** The most cards that it is used on, or 0. */
  picks: number;
  /** What each of the cards within its reach would turn into. */
  results: Face[][];
  sellValue: number;
  /** Why it cannot be used now. */
  obstacle: CharmObstacle | null;
}

export type CharmObstacle = 'not-now' | 'round-only' | 'small-deck' | 'no-room' | 'no-effect';

export interface CombinationView {
  id: Combination;
  level: number;
  chips: number;
  mult: number;
}

export interface Blind {
  ante: number;
  kind: 'small' | 'big' | 'boss';
  name: Phrase;
  target: number;
  reward: number;
  boss: Description<BossId> | null;
  /** What passing it up brings, if it can be passed up. */
  skip?: { reward: Description<RewardId>; isTaken: boolean };
}

export type PayoutLine = (
  | { source: 'small' | 'big' | 'plays' | 'discards' | 'interest' }
  | { source: 'boss'; id: BossId }
  | { source: 'joker'; id: JokerId }
) & { amount: number };

export interface Payout {
  lines: PayoutLine[];
  total: number;
}

export type Offer = Omit<Description, 'id'> & {
  price: number;
  /** A sold offer keeps its place until the shop is rerolled. */
  sold: boolean;
  /** Why it cannot be bought now. */
  obstacle: 'money' | 'slots' | 'charm-slots' | null;
} & (
    | {
        kind: 'joker';
        id: JokerId;
        family: Family;
        rarity: Rarity;
        finish?: FinishId;
        finishing: Description<FinishId> | null;
      }
    | { kind: 'charm'; id: ItemId }
    | { kind: 'pack'; id: PackId }
    | { kind: 'permit'; id: PermitId }
    | { kind: 'card'; id: Card; face: Face }
    | { kind: 'level'; id: Combination; from: CombinationView; to: CombinationView }
    /** Bought for 1 to `picks` of `cards`. Each would turn into its entry in `results`. */
    | { kind: 'change'; id: ItemId; cards: Face[]; results: Face[][]; picks: number }
  );

/** What one card, joker or boss does to a play. */
export interface Bonus {
  chips?: number;
  mult?: number;
  /** Multiplies the multiplier. */
  times?: number;
  money?: number;
}

/** One beat of the scoring. */
export interface Step {
  source: 'base' | 'card' | 'held' | 'joker' | 'boss' | 'rule';
  /** The name of the joker, the boss or whatever else made the rule. */
  name: Phrase | null;
  /** The card that scores, or to which the joker reacts. */
  card: ShownCard | null;
  /** The joker's place in the row. */
  slot: number | null;
  effect: Bonus;
  /** Why the effect is empty: a joker has the card score again, it is silenced, or luck failed. */
  note: 'again' | 'silenced' | 'missed' | null;
  /** The running figures after this step. */
  chips: number;
  mult: number;
}
