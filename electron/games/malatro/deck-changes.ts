import { cardOf, RANKS, rankOf, SUIT_NAMES, suitOf, type Suit } from '../../../shared/cards.ts';
import type { Description, Enhancement, Face } from '../../../shared/games/malatro/pieces.ts';
import { faceKey, highToLow } from './faces.ts';
import { ENHANCEMENTS } from './scoring/enhancements.ts';

interface Alteration {
  text: string;
  /** The most cards that one purchase changes. */
  picks: number;
  /** What a picked card turns into: no card, one or several. */
  change(face: Face): Face[];
}

export interface DeckChange extends Description, Alteration {
  price: number;
}

function item(name: string, price: number, art: DeckChange['art'], does: Alteration): DeckChange {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, price, art, ...does };
}

const some = (picks: number) => (picks === 1 ? 'one card' : `up to ${picks} cards`);

function enhances(picks: number, enhancement: Enhancement): Alteration {
  const { name, text } = ENHANCEMENTS[enhancement];
  return {
    text: `Make ${some(picks)} ${name}. ${name}: ${text.charAt(0).toLowerCase()}${text.slice(1)}`,
    picks,
    change: (face) => [{ ...face, enhancement }],
  };
}

const dyes = (picks: number, suit: Suit): Alteration => ({
  text: `Turn ${some(picks)} into ${SUIT_NAMES[suit]}`,
  picks,
  change: (face) => [{ ...face, card: cardOf(rankOf(face.card), suit) }],
});

const promotes = (picks: number): Alteration => ({
  text: `Raise ${some(picks)} by one rank; an ace becomes a 2`,
  picks,
  change(face) {
    const rank = RANKS[RANKS.indexOf(rankOf(face.card)) + 1] ?? 'A';
    return [{ ...face, card: cardOf(rank, suitOf(face.card)) }];
  },
});

const copies = (count: number): Alteration => ({
  text: `Add ${count} copies of one card to your deck`,
  picks: 1,
  change: (face) => Array.from({ length: count + 1 }, () => ({ ...face })),
});

const removes = (picks: number): Alteration => ({
  text: `Remove ${some(picks)} from your deck`,
  picks,
  change: () => [],
});

export const DECK_CHANGES: readonly DeckChange[] = [
  item('Anvil', 3, 'game-icons:anvil', enhances(3, 'heavy')),
  item('Torch', 3, 'game-icons:torch', enhances(3, 'fiery')),
  item('Chisel', 4, 'game-icons:chisel', enhances(2, 'crystal')),
  item('Mooring', 4, 'game-icons:buoy', enhances(2, 'anchored')),
  item('Gold Leaf', 3, 'game-icons:laurels', enhances(2, 'gilded')),
  item('Wildflowers', 3, 'game-icons:flowers', enhances(3, 'wild')),
  item('Club Dye', 3, 'game-icons:clubs', dyes(3, 'C')),
  item('Diamond Dye', 3, 'game-icons:diamonds', dyes(3, 'D')),
  item('Heart Dye', 3, 'game-icons:hearts', dyes(3, 'H')),
  item('Spade Dye', 3, 'game-icons:spades', dyes(3, 'S')),
  item('Promotion', 2, 'game-icons:upgrade', promotes(3)),
  item('Printing Press', 3, 'game-icons:stamper', copies(2)),
  item('Bonfire', 3, 'game-icons:card-burn', removes(3)),
];

export function deckChangeOf(id: string): DeckChange {
  const found = DECK_CHANGES.find((change) => change.id === id);
  if (!found) throw new RangeError(`There is no change to the deck called "${id}"`);
  return found;
}

/** Cards that look alike are interchangeable, so each pick changes the first of its kind. */
export function changedDeck(deck: readonly Face[], id: string, picked: readonly Face[]): Face[] {
  const rest = picked.reduce((left, face) => {
    const place = left.findIndex((other) => faceKey(other) === faceKey(face));
    return left.toSpliced(place, 1);
  }, deck);
  return [...rest, ...picked.flatMap(deckChangeOf(id).change)].sort(highToLow);
}
