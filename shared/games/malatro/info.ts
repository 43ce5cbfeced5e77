import * as v from 'valibot';
import type { GameInfo } from '../../contract.ts';

const MODES = ['classic', 'run'] as const;
export type Mode = (typeof MODES)[number];

const TARGET_RULE = 'The target must be a whole number, 1 or more';

const optionsSchema = v.object({
  mode: v.picklist(MODES, 'Malatro is played as Classic or as a Run'),
  /** Replaces the target of the round, or of every blind of a Run. */
  target: v.optional(
    v.pipe(v.number(TARGET_RULE), v.integer(TARGET_RULE), v.minValue(1, TARGET_RULE)),
  ),
  kickers: v.optional(v.boolean('Kickers are either on or off')),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export function hasKickers({ mode, kickers }: Options): boolean {
  return kickers ?? mode === 'classic';
}

export const malatroInfo: GameInfo<Options> = {
  title: 'Malatro',
  optionsSchema,
  defaultOptions: { mode: 'classic' },
  solo: true,
  isWatched: () => false,
  variant: ({ mode }) => (mode === 'classic' ? 'Classic' : 'Run'),
  variantLabel: 'Mode',
  separateVariants: ['Classic', 'Run'],
  scoreLabel: 'Points',
  figures: [
    {
      label: 'Rounds won',
      tally: 'roundsWon',
      total: 'sum',
      caption: 'Classic rounds, and every blind beaten in the Runs played',
    },
    { label: 'Runs won', tally: 'runsWon', total: 'sum', caption: 'All eight antes beaten' },
    {
      label: 'Best play',
      tally: 'bestPlay',
      total: 'max',
      caption: 'The most that one play scored',
    },
    { label: 'Furthest ante', tally: 'ante', total: 'max', caption: 'Reached in a Run' },
  ],
};
