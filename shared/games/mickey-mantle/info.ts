import * as v from 'valibot';
import type { GameInfo } from '../../contract.ts';

export const COMPUTER_COUNTS = [2, 3, 4] as const;

export function seatCount(computers: number): number {
  return computers === 2 ? 3 : 4;
}

const optionsSchema = v.pipe(
  v.object({
    computers: v.picklist(COMPUTER_COUNTS, 'Mickey Mantle is played with 2, 3 or 4 computers'),
    first: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  }),
  v.check(
    ({ computers, first = 0 }) => first < seatCount(computers),
    'The first seat is not at the table',
  ),
);

export type Options = v.InferOutput<typeof optionsSchema>;

export const mickeyMantleInfo: GameInfo<Options> = {
  optionsSchema,
  defaultOptions: { computers: 3 },
  defaultPace: 'stepped',
  seating: ({ computers }) => ({ count: seatCount(computers), hasPerson: computers < 4 }),
  variant: ({ computers }) => (computers === 2 ? '3-seats' : '4-seats'),
  figures: [
    { id: 'total-cards-left', tally: 'cardsLeft', total: 'sum' },
    { id: 'mean-cards-left', tally: 'cardsLeft', total: 'mean' },
  ],
  lowestWins: true,
};
