import type { View } from './types.ts';

/** Who took, or will take, this turn of the deal. */
export const seatOfTurn = (turn: number, { first, counts }: View): number =>
  (first + turn) % counts.length;

/** Whether a match has stopped for its next deal. */
export const isBetweenDeals = ({ winner, toAct }: View): boolean =>
  winner !== null && toAct !== null;
