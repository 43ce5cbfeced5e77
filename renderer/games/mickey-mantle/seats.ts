import type { View } from '../../../shared/games/mickey-mantle/types.ts';

/** The seat at the bottom of the screen. A watcher sits behind the first. */
export const nearSeat = ({ seat }: View): number => seat ?? 0;

/** The seats in the order of play, starting at the bottom of the screen. */
export function seatsFromViewer(view: View): number[] {
  return view.counts.map((_, step) => (nearSeat(view) + step) % view.counts.length);
}
