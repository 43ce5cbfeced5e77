import type { GameTerms } from '../../../words/glossary.ts';
import type { Enhancement } from '../pieces.ts';

/** The words of the notation, which each language translates. Pieces go by their messages. */
export type Terms = GameTerms<
  'play' | 'discard' | 'add' | 'remove' | 'buy' | 'sell' | 'use' | 'take' | 'move',
  | (Enhancement | 'plain')
  | ('begin' | 'skip' | 'collect' | 'reroll' | 'pass' | 'endless')
  | ('on' | 'left' | 'right' | 'first' | 'last')
>;
