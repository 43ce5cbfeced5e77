import * as fc from 'fast-check';
import { DECK } from '../../../shared/cards.ts';
import { COMBINATIONS, ENHANCEMENTS } from '../../../shared/games/malatro/pieces.ts';
import { BOSSES, holding, JOKERS } from './tables.ts';

export const CHANCY = ['gambler', 'coin-tosser'];

// A narrow deck makes the rare combinations, and twins, common.
const NARROW = DECK.filter((card) => /^[A2-6][DH]$/.test(card));

const handFrom = (cards) =>
  fc.array(
    fc
      .tuple(fc.constantFrom(...cards), fc.option(fc.constantFrom(...ENHANCEMENTS), { freq: 2 }))
      .map((parts) => parts.filter(Boolean).join(':')),
    { minLength: 8, maxLength: 10 },
  );

const rowsOf = (jokers) =>
  fc.uniqueArray(
    fc.record({
      id: fc.constantFrom(...jokers.map(({ id }) => id)),
      // Low counts let fading jokers run out.
      count: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 20 })),
    }),
    { maxLength: 5, selector: ({ id }) => id },
  );

/** A round of a Run with any hand, levels and boss, and any row of these jokers. */
export const roundsWith = (jokers) =>
  fc
    .tuple(
      fc.oneof(handFrom(DECK), handFrom(NARROW)),
      fc.record({
        jokers: rowsOf(jokers),
        bossId: fc.constantFrom(null, ...BOSSES.map(({ id }) => id)),
        kickers: fc.boolean(),
        money: fc.nat(40),
        playsLeft: fc.integer({ min: 1, max: 4 }),
        discardsLeft: fc.nat(3),
        played: fc.array(fc.constantFrom(...COMBINATIONS), { maxLength: 3 }),
        levels: fc.record(
          Object.fromEntries(COMBINATIONS.map((id) => [id, fc.integer({ min: 1, max: 6 })])),
        ),
      }),
    )
    .map(([hand, changes]) => holding(hand.join(' '), [], changes));

/** One that leaves nothing to chance. */
export const anyRound = roundsWith(JOKERS.filter(({ id }) => !CHANCY.includes(id)));

export const anyPlaces = fc.oneof(
  fc.subarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 1, maxLength: 5 }),
  fc.subarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 5, maxLength: 5 }),
);
