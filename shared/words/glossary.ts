// What a player may type in another language, under the English notation that it stands for.
// Capitals, accents, hyphens and apostrophes do not matter. The longest phrase that fits is taken.
import type { Rank, Suit } from '../cards.ts';
import type { Enhancement } from '../games/malatro/pieces.ts';
import type { Card, Distance } from '../games/mille-bornes/cards.ts';

export type Terms<Notation extends string = string> = Record<Notation, readonly string[]>;

/** A verb may also come last, as in German. An article is `the`. */
export interface GameTerms<Verb extends string = string, Word extends string = string> {
  verbs: Terms<Verb>;
  words: Terms<Word | 'the'>;
}

export const TABLE_TERMS = ['continue', 'random', 'undo', 'redo', 'hint', 'show'] as const;

export interface Glossary {
  /** A rank counts only beside a suit. Suits have no letters, since C, D, H and S are notation. */
  cards: { ranks: Terms<Rank>; suits: Terms<Suit>; of: readonly string[]; and: readonly string[] };
  /** These ask for the list of what can be typed. */
  help: readonly string[];
  /** Each of these must be the whole text, and is tried before a game's own words. */
  table: Terms<(typeof TABLE_TERMS)[number]>;
  /** The loose ends of verbs, which add nothing at the end of a move: "wirf Stopp ab". */
  particles?: readonly string[];
  games: {
    'mickey-mantle': GameTerms<'play', 'skip' | 'pass' | 'next'>;
    'mille-bornes': GameTerms<
      'play' | 'discard',
      | Exclude<Card, Distance>
      | ('draw' | 'coup' | 'pass' | 'extend' | 'finish' | 'next' | 'yes' | 'no')
      | ('miles' | 'on' | 'car' | 'blue' | 'red' | 'green')
    >;
    /** The names of jokers and other pieces come from the messages. */
    malatro: GameTerms<
      'play' | 'discard' | 'add' | 'remove' | 'buy' | 'sell' | 'use' | 'take' | 'move',
      | (Enhancement | 'plain')
      | ('begin' | 'skip' | 'collect' | 'reroll' | 'pass' | 'endless')
      | ('on' | 'left' | 'right' | 'first' | 'last')
    >;
  };
}
