import * as v from 'valibot';
import type { GameInfo } from '../../../shared/contract.ts';

export const info: GameInfo<object> = {
  // A real game has a file for each language, and picks it by the tag that it is given.
  words: () => import('./words.ts'),
  optionsSchema: v.object({}),
  defaultOptions: {},
  defaultPace: 'automatic',
  seating: () => ({ count: 2, hasPerson: true }),
  variant: () => 'five-cards',
  figures: [{ id: 'tricks', tally: 'tricks', total: 'sum' }],
};
