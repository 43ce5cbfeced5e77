import * as v from 'valibot';

export const COMPUTER_COUNTS = [2, 3, 4] as const;
export const SEAT_COUNTS = [3, 4, 5, 6] as const;
export const PASSES = 3;

const first = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));
const forCustomTable = v.optional(v.never('House rules need "seats" in place of "computers"'));

const simpleSchema = v.object({
  computers: v.picklist(COMPUTER_COUNTS, 'Mickey Mantle is played with 2, 3 or 4 computers'),
  first,
  opening: forCustomTable,
  aces: forCustomTable,
  passes: forCustomTable,
  length: forCustomTable,
});

const customSchema = v.object({
  seats: v.picklist(SEAT_COUNTS, 'A Mickey Mantle table has 3 to 6 seats'),
  computers: v.optional(v.never('Give "seats" or "computers", not both')),
  first,
  opening: v.optional(v.picklist(['any', '7D'], 'The opening is "any" or "7D"')),
  aces: v.optional(v.picklist(['either', 'low'], 'Aces are "either" or "low"')),
  passes: v.optional(v.picklist([0, PASSES], `A player has 0 or ${PASSES} passes`)),
  length: v.optional(v.picklist(['deal', 'match'], 'The length is "deal" or "match"')),
});

export type CustomOptions = v.InferOutput<typeof customSchema>;
export type Options = v.InferOutput<typeof simpleSchema> | CustomOptions;

/** The rules by which each deal is played. */
export type House = Required<Pick<CustomOptions, 'opening' | 'aces' | 'passes'>>;

export const USUAL_HOUSE: House = { opening: 'any', aces: 'either', passes: 0 };

export function seatCount(options: Options): CustomOptions['seats'] {
  if ('seats' in options) return options.seats;
  return options.computers === 2 ? 3 : 4;
}

export function houseIn(options: Options): House {
  return {
    opening: options.opening ?? USUAL_HOUSE.opening,
    aces: options.aces ?? USUAL_HOUSE.aces,
    passes: options.passes ?? USUAL_HOUSE.passes,
  };
}

// Choosing the schema first lets a fault be named, which a union of the two would not.
export const optionsSchema = v.pipe(
  v.lazy((input) => (v.is(v.object({ seats: v.unknown() }), input) ? customSchema : simpleSchema)),
  v.check(
    (options) => (options.first ?? 0) < seatCount(options),
    'The first seat is not at the table',
  ),
);
