import * as v from 'valibot';
import type { GameInfo } from '../../contract.ts';

export const RULE_SETS = ['jamb', 'standard'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const RULE_SET_NAMES: Record<RuleSet, string> = { jamb: 'JaMB', standard: 'Standard' };
export const HAND_SIZES: Record<RuleSet, number> = { jamb: 5, standard: 6 };

export const TRIP = 700;
export const EXTENDED_TRIP = 1000;
export const MATCH_TARGET = 5000;

const optionsSchema = v.object({
  rules: v.picklist(RULE_SETS, 'Mille Bornes is played by the "jamb" or the "standard" rules'),
  first: v.optional(v.picklist([0, 1], 'The first seat is 0 or 1')),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const milleBornesInfo: GameInfo<Options> = {
  title: 'Mille Bornes',
  optionsSchema,
  defaultOptions: { rules: 'jamb' },
  solo: false,
  isWatched: () => false,
  variant: ({ rules }) => RULE_SET_NAMES[rules],
  variantLabel: 'Rules',
  scoreLabel: 'Points',
  figures: [
    {
      label: 'Hands played',
      tally: 'handsPlayed',
      total: 'sum',
      caption: 'In the matches played',
    },
    {
      label: 'Hands won',
      tally: 'handsWon',
      total: 'sum',
      caption: 'In which you scored more than the computer',
    },
    { label: 'Best hand', tally: 'bestHand', total: 'max', caption: 'Your most points in a hand' },
    { label: 'Coups fourrés', tally: 'coups', total: 'sum', caption: 'Yours, in the hands played' },
    { label: 'Miles', tally: 'miles', total: 'sum', caption: 'Driven in the hands played' },
  ],
};
