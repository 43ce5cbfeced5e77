import * as v from 'valibot';
import type { GameInfo, Variant } from '../../contract.ts';
import { phrase, type KeyAfter } from '../../words/messages.ts';

export const RULE_SETS = ['jamb', 'standard'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const PLAYER_COUNTS = [2, 3, 4, 6] as const;
export type Players = (typeof PLAYER_COUNTS)[number];

/** A race is one hand, won on points. */
export const LENGTHS = ['match', 'race'] as const;
export type Length = (typeof LENGTHS)[number];

/** Under `limit-only`, Right of Way does nothing about Stop or Roll. */
export const RIGHTS_OF_WAY = ['full', 'limit-only'] as const;
export type RightOfWay = (typeof RIGHTS_OF_WAY)[number];

export const HAND_SIZES: Record<RuleSet, number> = { jamb: 5, standard: 6 };

/** By car number, whoever is looking. A typed move may name a car by its colour. */
export const CAR_COLOURS = ['blue', 'red', 'green'] as const;

export const TRIP = 700;
export const EXTENDED_TRIP = 1000;
export const MATCH_TARGET = 5000;

const NO_SUCH_SEAT = 'The first seat is one of those at the table, counted from 0';

const optionsSchema = v.pipe(
  v.object({
    rules: v.picklist(RULE_SETS, 'Mille Bornes is played by the "jamb" or the "standard" rules'),
    first: v.optional(v.pipe(v.number(NO_SUCH_SEAT), v.integer(NO_SUCH_SEAT))),
    players: v.optional(v.picklist(PLAYER_COUNTS, 'Mille Bornes is for 2, 3, 4 or 6 players')),
    length: v.optional(v.picklist(LENGTHS, 'The length is "match" or "race"')),
    rightOfWay: v.optional(v.picklist(RIGHTS_OF_WAY, 'Right of Way is "full" or "limit-only"')),
  }),
  v.check(({ first = 0, players = 2 }) => first >= 0 && first < players, NO_SUCH_SEAT),
);

export type Options = v.InferOutput<typeof optionsSchema>;

const SIZES = { 3: '3-players', 4: '4-players', 6: '6-players' } as const;

function variant({ rules, players = 2, length, rightOfWay }: Options): Variant {
  const parts = [
    rules,
    players !== 2 && SIZES[players],
    length === 'race' && length,
    rightOfWay === 'limit-only' && rightOfWay,
  ];
  return parts.filter(Boolean).join('+') as Variant;
}

const style = (code: KeyAfter<'mille-bornes.style.'>) => ({
  code,
  text: phrase(`mille-bornes.style.${code}`),
  advice: phrase(`mille-bornes.meet.${code}`),
});

export const milleBornesInfo: GameInfo<Options> = {
  words: (language) => import(`./words/${language}/index.ts`),
  optionsSchema,
  defaultOptions: { rules: 'jamb' },
  defaultPace: 'automatic',
  keepsScore: true,
  seating: ({ players = 2 }) => ({
    count: players,
    hasPerson: true,
    ...(players > 3 && { teams: players / 2 }),
  }),
  styles: ({ players }) => ({
    hedgehog: style('gentle'),
    duck: style('keeps-no-spares'),
    badger: style('safeties-at-once'),
    squirrel: style('holds-back'),
    wolf: style('hits-first'),
    fox: style('lies-in-wait'),
    owl: style('remembers'),
    // Two teams drive to 1000 from the start.
    ...(players !== 4 && { hare: style('always-extends') }),
  }),
  ladder: { rules: 'jamb' },
  seatNames: CAR_COLOURS.map((colour) => phrase(`mille-bornes.colour.${colour}`)).flatMap(
    (colour) => [
      colour,
      ...[false, true].map((second) => phrase('mille-bornes.driver', { colour, second })),
    ],
  ),
  variant,
  otherScale: 'race',
  code: {
    number: 1,
    options: [
      ['rules', RULE_SETS],
      ['players'],
      ['length', LENGTHS],
      ['rightOfWay', RIGHTS_OF_WAY],
      ['first'],
    ],
  },
  lessons: [phrase('lessons.first'), phrase('mille-bornes.lesson.safeties')],
  figures: [
    { id: 'hands-played', tally: 'handsPlayed', total: 'sum' },
    { id: 'hands-won', tally: 'handsWon', total: 'sum' },
    { id: 'best-hand', tally: 'bestHand', total: 'max' },
    { id: 'coups', tally: 'coups', total: 'sum' },
    { id: 'miles', tally: 'miles', total: 'sum' },
  ],
  medals: [
    {
      id: 'two-coups',
      icon: 'game-icons:crossed-swords',
      tally: 'coupsInHand',
      total: 'max',
      goal: 2,
    },
    { id: 'many-coups', icon: 'game-icons:fencer', tally: 'coups', total: 'sum', goal: 25 },
    { id: 'long-road', icon: 'game-icons:horizon-road', tally: 'longTrips', total: 'sum', goal: 5 },
    { id: 'shut-out', icon: 'game-icons:traffic-cone', tally: 'shutOuts', total: 'sum', goal: 1 },
    {
      id: 'grand-hand',
      icon: 'game-icons:checkered-flag',
      tally: 'bestHand',
      total: 'max',
      goal: 2500,
    },
    {
      id: 'overtaking',
      icon: 'game-icons:race-car',
      tally: 'deficitOvercome',
      total: 'max',
      goal: 2000,
    },
  ],
};
