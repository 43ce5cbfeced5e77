// What a player may type in another language, under the English notation that it stands for.
// Capitals, accents, hyphens and apostrophes do not matter. The longest phrase that fits is taken.
import type { Rank, Suit } from '../cards.ts';

export type Spellings<Notation extends string = string> = Record<Notation, readonly string[]>;

/** A verb may also come last, as in German. An article is `the`. */
export interface GameTerms<Verb extends string = string, Word extends string = string> {
  verbs: Spellings<Verb>;
  words: Spellings<Word | 'the'>;
}

export const TABLE_TERMS = ['continue', 'random', 'undo', 'redo', 'hint', 'show'] as const;

export interface Glossary {
  /** A rank counts only beside a suit. Suits have no letters, since C, D, H and S are notation. */
  cards: {
    ranks: Spellings<Rank>;
    suits: Spellings<Suit>;
    of: readonly string[];
    and: readonly string[];
  };
  /** These ask for the list of what can be typed. */
  help: readonly string[];
  /** Each of these must be the whole text, and is tried before a game's own words. */
  table: Spellings<(typeof TABLE_TERMS)[number]>;
  /** The loose ends of verbs, which add nothing at the end of a move: "wirf Stopp ab". */
  particles?: readonly string[];
}
