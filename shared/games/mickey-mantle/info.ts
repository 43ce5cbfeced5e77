import type { GameInfo, Variant } from '../../contract.ts';
import { optionsSchema, seatCount, type Options } from './options.ts';
import { phrase, type KeyAfter } from '../../words/messages.ts';

const SIZES = { 3: '3-seats', 4: '4-seats', 5: '5-seats', 6: '6-seats' } as const;

const PLACES = ['you', 'south', 'west', 'north-west', 'north', 'north-east', 'east'] as const;

function variant(options: Options): Variant {
  const size = SIZES[seatCount(options)];
  if (!('seats' in options)) return size;
  const parts = [
    options.length === 'match' && 'match',
    options.opening === '7D' && 'diamond-opening',
    options.aces === 'low' && 'low-aces',
    Boolean(options.passes) && 'passes',
  ].filter(Boolean);
  // The figures of the usual tables stay apart from those of custom tables of the same size.
  if (parts.length === 0 && options.seats <= 4) parts.push('custom-table');
  return [size, ...parts].join('+');
}

const style = (code: KeyAfter<'mickey-mantle.style.'>) => ({
  code,
  text: phrase(`mickey-mantle.style.${code}`),
  advice: phrase(`mickey-mantle.meet.${code}`),
});

export const mickeyMantleInfo: GameInfo<Options> = {
  words: (language) => import(`./words/${language}/index.ts`),
  optionsSchema,
  defaultOptions: { computers: 3 },
  defaultPace: 'stepped',
  seating: (options) => ({ count: seatCount(options), hasPerson: options.computers !== 4 }),
  styles: () => ({
    hedgehog: style('sevens-first'),
    duck: style('follows-suit'),
    badger: style('lowest-first'),
    squirrel: style('holds-back'),
    hare: style('runs-ahead'),
    wolf: style('blocks'),
    fox: style('sevens-last'),
    owl: style('remembers'),
  }),
  ladder: { seats: 3, length: 'match' },
  seatNames: PLACES.map((place) => phrase(`mickey-mantle.seat.${place}`)),
  variant,
  otherScale: 'match',
  code: {
    number: 0,
    options: [
      ['computers'],
      ['seats'],
      ['length', ['deal', 'match']],
      ['opening', ['any', '7D']],
      ['aces', ['either', 'low']],
      ['passes'],
      ['first'],
    ],
  },
  lessons: [phrase('lessons.first')],
  figures: [
    { id: 'total-cards-left', tally: 'cardsLeft', total: 'sum' },
    { id: 'mean-cards-left', tally: 'cardsLeft', total: 'mean' },
  ],
  medals: [
    { id: 'never-stuck', icon: 'game-icons:run', tally: 'winsWithoutSkip', total: 'sum', goal: 5 },
    {
      id: 'no-seven',
      icon: 'game-icons:empty-hourglass',
      tally: 'winsWithoutSeven',
      total: 'sum',
      goal: 1,
    },
    { id: 'late-bloomer', icon: 'game-icons:snail', tally: 'skipsInWin', total: 'max', goal: 4 },
    { id: 'runaway', icon: 'game-icons:sprint', tally: 'margin', total: 'max', goal: 4 },
    { id: 'sweep', icon: 'game-icons:broom', tally: 'sweeps', total: 'sum', goal: 1 },
  ],
  lowestWins: true,
};
