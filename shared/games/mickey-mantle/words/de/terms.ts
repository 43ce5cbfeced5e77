import { pass, play, the } from '../../../../words/de/glossary.ts';
import type { Terms } from '../terms.ts';

export const terms: Terms = {
  verbs: { play: [...play, 'anlegen'] },
  words: {
    the,
    skip: ['aussetzen', 'setze aus'],
    pass,
    next: ['nächste runde', 'nächste', 'geben'],
  },
};
