import * as v from 'valibot';
import type { GameInfo } from '../../contract.ts';
import { phrase } from '../../words/messages.ts';

export const MODES = ['classic', 'run'] as const;
export type Mode = (typeof MODES)[number];

export const DECKS = [
  'plain',
  'piquet',
  'pinochle',
  'miser',
  'witch',
  'duellist',
  'plodder',
  'wanderer',
  'scholar',
  'masquerade',
  'patron',
  'impresario',
] as const;
export type DeckId = (typeof DECKS)[number];

export const STAKES = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Stake = (typeof STAKES)[number];

export const SETS = [
  'tricksters',
  'gardeners',
  'bargainers',
  'traders',
  'smiths',
  'sharpers',
  'scholars',
  'travellers',
  'legends',
] as const;
export type SetId = (typeof SETS)[number];

/** In the order in which they open. */
export const CHALLENGES = [
  'open-house',
  'small-talk',
  'long-walk',
  'greenhouse',
  'empty-pockets',
  'seventh-heaven',
  'gold-rush',
  'one-shot',
  'sitting-tight',
  'common-folk',
  'revolving-door',
  'slash-and-burn',
  'no-going-back',
  'small-print',
  'inflation',
  'warren',
  'sightseeing',
  'blindfold',
  'amnesia',
  'flood',
] as const;
export type ChallengeId = (typeof CHALLENGES)[number];

const EDITIONS = [1, 2, 3] as const;

/** What a new Run is played with. */
export const NEWEST_EDITION = 3;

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
  /** From the second edition: the plain deck and the first stake if they are left out. */
  deck: v.optional(v.picklist(DECKS, 'There is no such deck')),
  stake: v.optional(v.picklist(STAKES, `The stake is a number from 1 to ${STAKES.length}`)),
  /** From the third edition: the sets of jokers in play, which are all of them if it is left out. */
  sets: v.optional(v.array(v.picklist(SETS, 'There is no such set'), 'The sets are a list')),
  /** It brings its own deck, and is played at the first stake. */
  challenge: v.optional(v.picklist(CHALLENGES, 'There is no such challenge')),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export function hasKickers({ mode, kickers }: Options): boolean {
  return kickers ?? mode === 'classic';
}

/** Where a new Run starts from, and what the daily Run is. */
export const PLAIN_RUN: Options = { mode: 'run', edition: NEWEST_EDITION, deck: 'plain', stake: 1 };

export const FIRST_CHALLENGE: Options = {
  mode: 'run',
  edition: NEWEST_EDITION,
  challenge: CHALLENGES[0],
};

/** The daily Runs before this day were of the second edition, and stay so. */
const THIRD_EDITION_DAY = '2027-01-05';

export const malatroInfo: GameInfo<Options> = {
  words: (language) => import(`./words/${language}/index.ts`),
  optionsSchema,
  defaultOptions: { mode: 'classic' },
  longDaily: (day) => (day < THIRD_EDITION_DAY ? { ...PLAIN_RUN, edition: 2 } : PLAIN_RUN),
  defaultPace: 'stepped',
  seating: () => ({ count: 1, hasPerson: true }),
  variant: ({ mode }) => mode,
  separateVariants: MODES,
  progress: 'roundsWon',
  code: {
    number: 2,
    options: [
      ['mode', MODES],
      ['edition', EDITIONS],
      ['deck', DECKS],
      ['stake'],
      ['kickers', [false, true]],
      ['target'],
      ['challenge', CHALLENGES],
      ['sets', SETS, 'some'],
    ],
  },
  lessons: [phrase('lessons.first'), phrase('malatro.lesson.shop')],
  figures: [
    { id: 'rounds-won', tally: 'roundsWon', total: 'sum' },
    { id: 'runs-won', tally: 'runsWon', total: 'sum' },
    { id: 'best-play', tally: 'bestPlay', total: 'max' },
    { id: 'furthest-ante', tally: 'ante', total: 'max' },
  ],
  peak: { tally: 'stakeWon', climb: FIRST_CHALLENGE },
  medals: [
    { id: 'bare-hands', icon: 'game-icons:hand', tally: 'winsWithoutJoker', total: 'sum', goal: 1 },
    { id: 'one-play', icon: 'game-icons:on-target', tally: 'winsInOnePlay', total: 'sum', goal: 1 },
    { id: 'first-run', icon: 'game-icons:jester-hat', tally: 'stakeWon', total: 'max', goal: 1 },
    { id: 'high-stakes', icon: 'game-icons:two-coins', tally: 'stakeWon', total: 'max', goal: 6 },
    {
      id: 'big-play',
      icon: 'game-icons:firework-rocket',
      tally: 'bestPlay',
      total: 'max',
      goal: 1_000_000,
    },
    {
      id: 'challenger',
      icon: 'game-icons:gauntlet',
      tally: 'challengeWon',
      total: 'kinds',
      goal: 5,
    },
    {
      id: 'champion',
      icon: 'game-icons:laurels-trophy',
      tally: 'challengeWon',
      total: 'kinds',
      goal: CHALLENGES.length,
    },
  ],
};
