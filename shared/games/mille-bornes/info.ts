import * as v from 'valibot';
import type { GameInfo } from '../../contract.ts';

export const RULE_SETS = ['jamb', 'standard'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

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
  optionsSchema,
  defaultOptions: { rules: 'jamb' },
  defaultPace: 'automatic',
  keepsScore: true,
  seating: () => ({ count: 2, hasPerson: true }),
  variant: ({ rules }) => rules,
  figures: [
    { id: 'hands-played', tally: 'handsPlayed', total: 'sum' },
    { id: 'hands-won', tally: 'handsWon', total: 'sum' },
    { id: 'best-hand', tally: 'bestHand', total: 'max' },
    { id: 'coups', tally: 'coups', total: 'sum' },
    { id: 'miles', tally: 'miles', total: 'sum' },
  ],
};
