import type { View } from '../../../shared/games/mickey-mantle/types.ts';
import { nameAt } from '../../words/seats.ts';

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

/** Whether the nameplates along the top have too little room for a single line. */
export function isCrowded({ counts, house }: View): boolean {
  if (counts.length !== 4) return counts.length > 4;
  return house.passes > 0 || counts.some((_, seat) => nameAt(seat) !== null);
}
