import type { Phrase } from '../../words/messages.ts';
import { STAKES, type ChallengeId, type DeckId, type SetId, type Stake } from './info.ts';
import type { Description, Family, Rarity } from './pieces.ts';

export const SHELVES = ['joker', 'finish', 'charm', 'pack', 'permit', 'reward', 'boss'] as const;
export type ShelfKind = (typeof SHELVES)[number];

export interface MetPiece extends Description {
  /** A joker's family and rarity. */
  breed: { family: Family; rarity: Rarity } | null;
  uses: number;
  /** The Runs won with a joker or a finish still held, or with any other piece used on the way. */
  wins: number;
}

export interface Shelf {
  kind: ShelfKind;
  met: MetPiece[];
  unmet: number;
}

export interface DeckStanding extends Description<DeckId> {
  /** The feat that would unlock it. Null once it is open. */
  lock: Phrase | null;
  /** The highest that it has won at. */
  bestStake: Stake | null;
  runs: number;
  wins: number;
}

export interface SetStanding extends Description<SetId> {
  /** Its feat, and how near the player has come. Null once it is open. */
  lock: { feat: Phrase; reached: number; goal: number } | null;
  jokers: number;
}

export interface ChallengeStanding extends Description<ChallengeId> {
  /** How many more challenges must be won to open it. */
  winsNeeded: number;
  isWon: boolean;
}

/** What the player's Runs add up to. */
export interface Career {
  decks: DeckStanding[];
  /** From the first. */
  stakes: Description[];
  sets: SetStanding[];
  challenges: ChallengeStanding[];
  shelves: Shelf[];
}

/** A win opens the next stake, for that deck alone. */
export const openStakes = ({ bestStake }: DeckStanding): Stake[] =>
  STAKES.slice(0, (bestStake ?? 0) + 1);
