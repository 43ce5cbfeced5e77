import { next, pass, play, skip, the } from '../../../../words/fr/glossary.ts';
import type { Terms } from '../terms.ts';

export const terms: Terms = {
  verbs: { play },
  words: {
    the,
    skip: [...skip, 'sauter le tour', 'sauter mon tour'],
    pass,
    next: [...next, 'donne suivante'],
  },
};
