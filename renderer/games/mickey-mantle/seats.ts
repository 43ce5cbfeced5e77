import type { View } from '../../../shared/games/mickey-mantle/types.ts';

/** The seat at the bottom of the screen. A watcher sits behind the first. */
export const nearSeat = ({ seat }: View): number => seat ?? 0;

/** The seats in the order of play, starting at the bottom of the screen. */
export function seatsFromViewer(view: View): number[] {
  return view.counts.map((_, step) => (nearSeat(view) + step) % view.counts.length);
}

/** The seats from the fewest cards to the most: those of a match so far, or those in hand. */
export function standings(view: View): number[] {
  const cards = view.match?.totals ?? view.counts;
  return [...cards.keys()].sort((a, b) => (cards[a] ?? 0) - (cards[b] ?? 0));
}

/** With more than four seats, each has little room along the top. */
export const isCrowded = ({ counts }: View): boolean => counts.length > 4;
