import type { Rank, Suit } from '../../shared/cards.ts';

/** Each fills a square of 100 around the origin. */
export const SUIT_OUTLINES: Record<Suit, string> = {
  C: 'M0-49a22 22 0 0119 33.5 22.5 22.5 0 11-14.5 33C6 33 10 42 18 49h-36c8-7 12-16 13.5-31.5a22.5 22.5 0 11-14.5-33A22 22 0 010-49z',
  D: 'M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50z',
  H: 'M0 48C-12 26-47 6-47-21c0-16 11-26 24-26 11 0 20 7 23 18 3-11 12-18 23-18 13 0 24 10 24 26C47 6 12 26 0 48z',
  S: 'M0-50C12-28 45-12 45 12c0 13-9 21-21 21-9 0-16-4-20-11 1 12 6 21 14 27h-36c8-6 13-15 14-27-4 7-11 11-20 11-12 0-21-8-21-21 0-24 33-40 45-62z',
};

/** Across and down from the card's centre, from -1 to 1. */
type Pip = readonly [number, number];

const pairs = (...rows: number[]): Pip[] =>
  rows.flatMap((row): Pip[] => [
    [-1, row],
    [1, row],
  ]);
const middle = (...rows: number[]): Pip[] => rows.map((row) => [0, row]);

export const PIPS: Partial<Record<Rank, Pip[]>> = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: pairs(-1, 1),
  5: [...pairs(-1, 1), ...middle(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...middle(-0.5)],
  8: [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  10: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};
