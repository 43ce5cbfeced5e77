import * as v from 'valibot';
import type { GameInfo } from '../../contract.ts';

export const MODES = ['classic', 'run'] as const;
export type Mode = (typeof MODES)[number];

const TARGET_RULE = 'The target must be a whole number, 1 or more';

const optionsSchema = v.object({
  mode: v.picklist(MODES, 'Malatro is played as Classic or as a Run'),
  /** Replaces the target of the round, or of every blind of a Run. */
  target: v.optional(
    v.pipe(v.number(TARGET_RULE), v.integer(TARGET_RULE), v.minValue(1, TARGET_RULE)),
  ),
  kickers: v.optional(v.boolean('Kickers are either on or off')),
  /** Which pieces, prices and targets are played with: the first if it is left out. */
  edition: v.optional(v.number('An edition is named by its number')),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export function hasKickers({ mode, kickers }: Options): boolean {
  return kickers ?? mode === 'classic';
}

export const malatroInfo: GameInfo<Options> = {
  optionsSchema,
  defaultOptions: { mode: 'classic' },
  defaultPace: 'stepped',
  seating: () => ({ count: 1, hasPerson: true }),
  variant: ({ mode }) => mode,
  separateVariants: MODES,
  figures: [
    { id: 'rounds-won', tally: 'roundsWon', total: 'sum' },
    { id: 'runs-won', tally: 'runsWon', total: 'sum' },
    { id: 'best-play', tally: 'bestPlay', total: 'max' },
    { id: 'furthest-ante', tally: 'ante', total: 'max' },
  ],
};
