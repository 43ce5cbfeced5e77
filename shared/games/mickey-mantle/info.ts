import type { GameInfo, Variant } from '../../contract.ts';
import { optionsSchema, seatCount, type Options } from './options.ts';
import { phrase } from '../../words/messages.ts';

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

export const mickeyMantleInfo: GameInfo<Options> = {
  words: (language) => import(`./words/${language}/index.ts`),
  optionsSchema,
  defaultOptions: { computers: 3 },
  defaultPace: 'stepped',
  seating: (options) => ({ count: seatCount(options), hasPerson: options.computers !== 4 }),
  styles: () => ({
    squirrel: { code: 'holds-back', text: phrase('mickey-mantle.style.holds-back') },
  }),
  seatNames: PLACES.map((place) => phrase(`mickey-mantle.seat.${place}`)),
  variant,
  otherScale: 'match',
  figures: [
    { id: 'total-cards-left', tally: 'cardsLeft', total: 'sum' },
    { id: 'mean-cards-left', tally: 'cardsLeft', total: 'mean' },
  ],
  lowestWins: true,
};
