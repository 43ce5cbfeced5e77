import type { GameTerms } from '../../../words/glossary.ts';

/** The words of the notation, which each language translates. */
export type Terms = GameTerms<'play', 'skip' | 'pass' | 'next'>;
