import { cardOf, RANKS, rankOf, suitOf, type Rank, type Suit } from '../../../../shared/cards.ts';
import type { Description, Face, ItemId } from '../../../../shared/games/malatro/pieces.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import { faceKey, highToLow } from '../faces.ts';
import type { Treatment } from './enhancement.ts';

export interface Alteration {
  text: Phrase;
  /** The most cards that one purchase changes. */
  picks: number;
  /** What a picked card turns into: no card, one or several. */
  change(face: Face): Face[];
}

export interface DeckChange extends Description<ItemId>, Alteration {
  price: number;
}

export function item(
  id: ItemId,
  price: number,
  art: DeckChange['art'],
  does: Alteration,
): DeckChange {
  return { id, name: phrase(`item.${id}`), price, art, ...does };
}

export const enhances = (picks: number, { id, name, text }: Treatment): Alteration => ({
  text: phrase('power.enhances', { picks, id, name, text }),
  picks,
  change: (face) => [{ ...face, enhancement: id }],
});

export const dyes = (picks: number, suit: Suit): Alteration => ({
  text: phrase('power.dyes', { picks, suit: phrase(`suit.${suit}`) }),
  picks,
  change: (face) => [{ ...face, card: cardOf(rankOf(face.card), suit) }],
});

export const promotes = (picks: number): Alteration => ({
  text: phrase('power.promotes', { picks }),
  picks,
  change(face) {
    const rank = RANKS[RANKS.indexOf(rankOf(face.card)) + 1] ?? 'A';
    return [{ ...face, card: cardOf(rank, suitOf(face.card)) }];
  },
});

export const demotes = (picks: number): Alteration => ({
  text: phrase('power.demotes', { picks }),
  picks,
  change(face) {
    const rank = RANKS[RANKS.indexOf(rankOf(face.card)) - 1] ?? 'K';
    return [{ ...face, card: cardOf(rank, suitOf(face.card)) }];
  },
});

export const turnsInto = (picks: number, rank: Rank): Alteration => ({
  text: phrase('power.turns-into', { picks, rank }),
  picks,
  change: (face) => [{ ...face, card: cardOf(rank, suitOf(face.card)) }],
});

export const copies = (count: number): Alteration => ({
  text: phrase('power.adds-copies', { count }),
  picks: 1,
  change: (face) => Array.from({ length: count + 1 }, () => ({ ...face })),
});

export const removes = (picks: number): Alteration => ({
  text: phrase('power.removes', { picks }),
  picks,
  change: () => [],
});

/** Cards that look alike are interchangeable, so each pick changes the first of its kind. */
export function changedDeck(
  deck: readonly Face[],
  change: Alteration['change'],
  picked: readonly Face[],
): Face[] {
  const rest = picked.reduce((left, face) => {
    const place = left.findIndex((other) => faceKey(other) === faceKey(face));
    return left.toSpliced(place, 1);
  }, deck);
  return [...rest, ...picked.flatMap(change)].sort(highToLow);
}
