import type { DeckId, Mode, ChallengeId, SetId } from '../../../../shared/games/malatro/info.ts';
import type {
  Blind,
  BossId,
  Combination,
  Description,
  Enhancement,
  FinishId,
  ItemId,
  JokerId,
  PackId,
  PermitId,
  RewardId,
  Rarity,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Boss } from '../pieces/boss.ts';
import type { DeckChange } from '../pieces/deck-change.ts';
import type { Treatment } from '../pieces/enhancement.ts';
import type { Joker } from '../pieces/joker.ts';
import type { Charm } from '../pieces/charm.ts';
import type { Rule } from '../pieces/rule.ts';
import type { Deck, Finish, Pack, Permit, Reward, Challenge, JokerSet } from '../pieces/terms.ts';

type Frozen<Value> = Value extends ReadonlyMap<unknown, unknown> | Description
  ? Readonly<Value>
  : { readonly [Key in keyof Value]: Frozen<Value[Key]> };

type ByRarity = Partial<Record<Rarity, number>>;

type Values = [chips: number, mult: number];

/** What a Run has from the second edition on. */
interface Parts {
  finishes: ReadonlyMap<FinishId, Finish>;
  charms: ReadonlyMap<ItemId, Charm>;
  packs: ReadonlyMap<PackId, Pack>;
  permits: ReadonlyMap<PermitId, Permit>;
  rewards: ReadonlyMap<RewardId, Reward>;
  decks: ReadonlyMap<DeckId, Deck>;
  /** From the first. Each adds its rule to those before. */
  stakes: (Description & Rule)[];
  charmSlots: number;
  /** How many wares and packs a shop has: one of these. */
  counters: { wares: number; packs: number }[];
  /** The first ware is always a joker. */
  wareOdds: Record<'joker' | 'level' | 'charm', number>;
  /** One joker in so many has a finish. */
  finishOdds: number;
  finishShares: Record<FinishId, number>;
  /** A plain charm is on offer so many times as often as a strong one. */
  plainCharmOdds: number;
  /** These levels are on offer only once the combination has been played. */
  secrets: Combination[];
  /** In Endless an ante's target is `growth` times the last, and that factor grows by `quickening`. */
  endless: { growth: number; quickening: number; highestTarget: number };
  sets?: ReadonlyMap<SetId, JokerSet>;
  challenges?: ReadonlyMap<ChallengeId, Challenge>;
  /** Whether a Run keeps what its round began with, and its last play. */
  remembers?: boolean;
}

/** All of Malatro's content. Chance draws from the maps and lists in their order. */
export type Edition = Frozen<{
  jokers: ReadonlyMap<JokerId, Joker>;
  bosses: ReadonlyMap<BossId, Boss>;
  deckChanges: ReadonlyMap<ItemId, DeckChange>;
  enhancements: Record<Enhancement, Treatment>;
  combinations: Partial<
    Record<Combination, { base: Values; perLevel: Values; art: Description['art'] }>
  >;
  /** Whether cards are played as the combination that scores most, rather than the strongest. */
  scoresBest?: boolean;
  /** The most that one play can score. */
  highestScore?: number;
  parts?: Parts;
  allowances: Record<
    Mode,
    Record<'plays' | 'discards' | 'handSize' | 'jokerSlots' | 'money', number>
  >;
  classic: {
    jokers: JokerId[];
    /** By the jokers' ids in alphabetical order. */
    targets: Record<string, [withKickers: number, without: number]>;
  };
  /** One for each ante. A blind's target is this times its factor. */
  baseTargets: number[];
  blinds: { kind: Blind['kind']; factor: number; reward: number }[];
  interest: { savingsPerDollar: number; most: number };
  shop: {
    shelves: Record<'jokers' | 'levels' | 'changes', number>;
    /** A rarity without odds is never on sale. */
    rarityOdds: ByRarity;
    jokerPrices: ByRarity;
    levelPrice: number;
    firstReroll: number;
    cardsToPickFrom: number;
    /** Below this size no more cards can be removed from the deck. */
    smallDeck: number;
  };
}>;

export function byId<Piece extends { id: string }>(
  pieces: readonly Piece[],
): ReadonlyMap<Piece['id'], Piece> {
  return new Map(pieces.map((piece) => [piece.id, piece]));
}
