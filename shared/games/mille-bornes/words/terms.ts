import type { GameTerms } from '../../../words/glossary.ts';
import type { Card, Distance } from '../cards.ts';

/** The words of the notation, which each language translates. */
export type Terms = GameTerms<
  'play' | 'discard',
  | Exclude<Card, Distance>
  | ('draw' | 'coup' | 'pass' | 'extend' | 'finish' | 'next' | 'yes' | 'no')
  | ('miles' | 'on' | 'car' | 'blue' | 'red' | 'green')
>;
