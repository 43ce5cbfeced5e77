import type { Mode } from '../../../../shared/games/malatro/info.ts';
import type {
  Blind,
  BossId,
  Combination,
  Description,
  Enhancement,
  ItemId,
  JokerId,
  Rarity,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Boss } from '../pieces/boss.ts';
import type { DeckChange } from '../pieces/deck-change.ts';
import type { Finish } from '../pieces/enhancement.ts';
import type { Joker } from '../pieces/joker.ts';

type Frozen<Value> = Value extends ReadonlyMap<unknown, unknown> | Description
  ? Readonly<Value>
  : { readonly [Key in keyof Value]: Frozen<Value[Key]> };

type Values = [chips: number, mult: number];

/** All of Malatro's content. Chance draws from the maps and lists in their order. */
export type Edition = Frozen<{
  jokers: ReadonlyMap<JokerId, Joker>;
  bosses: ReadonlyMap<BossId, Boss>;
  deckChanges: ReadonlyMap<ItemId, DeckChange>;
  enhancements: Record<Enhancement, Finish>;
  combinations: Record<Combination, { base: Values; perLevel: Values; art: Description['art'] }>;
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
    rarityOdds: Record<Rarity, number>;
    jokerPrices: Record<Rarity, number>;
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
