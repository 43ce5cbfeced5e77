import { NEXT, PASS, PLAY, SKIP, THE } from '../../../../words/es/glossary.ts';
import type { Terms } from '../terms.ts';

export const terms: Terms = {
  verbs: { play: [...PLAY, 'tirar', 'tira', 'tiro'] },
  words: {
    skip: [...SKIP, 'saltar turno', 'saltar el turno'],
    pass: PASS,
    next: NEXT,
    the: THE,
  },
};
