import {
  cardOf,
  RANKS,
  SUIT_SYMBOLS,
  SUITS,
  type Card,
  type Rank,
  type Suit,
} from '../../shared/cards.ts';

/** Lower-case words parted by single spaces, without accents, punctuation or invisible marks. */
export function tidy(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('ß', 'ss')
    .replace(/[\s\p{Pd},.;:!¡"'‘’“”„«»_、。・،]+/gu, ' ')
    .trim();
}

// These are notation: they keep their meaning in any language.
const SUIT_NAMES = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANK_NAMES = {
  A: 'ace',
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
  10: 'ten',
  J: 'jack',
  Q: 'queen',
  K: 'king',
};

const OTHER_SYMBOLS = { C: ['♧'], D: ['♢'], H: ['♡', '❤'], S: ['♤'] };

export const RANK_SIGNS = new Map<string, Rank>([
  ...RANKS.map((rank) => [rank.toLowerCase(), rank] as const),
  ['t', '10'],
  ['🔟', '10'],
]);

export const SUIT_SIGNS = new Map<string, Suit>(
  SUITS.flatMap((suit) => {
    const signs = [suit.toLowerCase(), SUIT_SYMBOLS[suit], ...OTHER_SYMBOLS[suit]];
    return signs.map((sign) => [sign, suit] as const);
  }),
);

const RANK_SPELLINGS = new Map<string, Rank>([
  ...RANKS.map((rank) => [RANK_NAMES[rank], rank] as const),
  ...RANK_SIGNS,
]);

const SUIT_SPELLINGS = new Map<string, Suit>([
  ...SUITS.flatMap((suit) => {
    const name = SUIT_NAMES[suit];
    return [name, name.slice(0, -1)].map((spelling) => [spelling, suit] as const);
  }),
  ...SUIT_SIGNS,
]);

// Words come before letters in both maps, so the longest spelling is tried first.
const anyRank = [...RANK_SPELLINGS.keys()].join('|');
const anySuit = [...SUIT_SPELLINGS.keys()].join('|');
// Without this, "kings" would be the king of spades and "eighth" the eight of hearts.
const NOT_AN_ENDING = `(?!(?:${Object.values(RANK_NAMES).join('|')})[cdhs]\\b)`;
const RANK_THEN_SUIT = `${NOT_AN_ENDING}(${anyRank}) ?(?:of )?(${anySuit})`;
const SUIT_THEN_RANK = `(${anySuit}) ?(${anyRank})`;
const CARD_NAME = new RegExp(`(?:and )?(?:the )?(?:${RANK_THEN_SUIT}|${SUIT_THEN_RANK}) ?`, 'gy');

/** Signs that may stand between or around cards, but mean something in other moves. */
export const LIST_SIGNS = /[&+/()[\]`?]/g;

/** Reads "7C", "c7", "7♣ th", "AhKh" or "seven of clubs". Null unless the whole text is cards. */
export function readCards(text: string): Card[] | null {
  const words = tidy(tidy(text).replace(LIST_SIGNS, ' '));
  const cards: Card[] = [];
  let length = 0;
  for (const match of words.matchAll(CARD_NAME)) {
    const rank = RANK_SPELLINGS.get(match[1] ?? match[4] ?? '');
    const suit = SUIT_SPELLINGS.get(match[2] ?? match[3] ?? '');
    if (rank && suit) cards.push(cardOf(rank, suit));
    length += match[0].length;
  }
  return cards.length > 0 && length === words.length ? cards : null;
}
