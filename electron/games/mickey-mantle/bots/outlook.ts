import type { View } from '../../../../shared/games/mickey-mantle/types.ts';

/**
 * By the number of seats: the lead in cards that makes a seat e times as likely to win a match as
 * another, with one deal to come. Fitted to matches among Normals.
 */
const SPREAD: Record<number, number> = { 3: 2.1, 4: 1.4, 5: 1.2, 6: 1.1 };
/** A tie wins too, which is worth this much of a card. */
const TIE = 0.5;

/** The chance that a seat wins or shares a match that stands so. */
export function matchChance(totals: ArrayLike<number>, seat: number, dealsToCome: number): number {
  const own = (totals[seat] ?? 0) - TIE;
  const spread = (SPREAD[totals.length] ?? 1) * Math.sqrt(dealsToCome);
  let odds = 0;
  // With no deal to come the spread is nothing, so each term is 0 or infinite.
  for (let other = 0; other < totals.length; other++) {
    if (other !== seat) odds += Math.exp((own - (totals[other] ?? 0)) / spread);
  }
  return 1 / (1 + odds);
}

/** The deals of a match that follow the one on the table. */
export const dealsToCome = ({ match, counts }: View): number =>
  match ? counts.length - match.deal : 0;

/** How far this deal can move the chance of winning, where a single or last deal has 1. */
export const weightOfDeal = (seen: View): number => 1 / Math.sqrt(1 + dealsToCome(seen));

/** Gives the looking seat's chance of winning the game, from the cards left when this deal ends. */
export function outlookOf(seen: View): (left: ArrayLike<number>) => number {
  const seat = seen.seat ?? 0;
  if (!seen.match) return (left) => Number(left[seat] === 0);

  const before = seen.match.totals;
  const totals = Int32Array.from(before);
  const toCome = dealsToCome(seen);
  return (left) => {
    for (let one = 0; one < totals.length; one++)
      totals[one] = (before[one] ?? 0) + (left[one] ?? 0);
    return matchChance(totals, seat, toCome);
  };
}
