import type { Pair, Seat, View } from '../../../shared/games/mille-bornes/types.ts';

/** The seat at the bottom of the screen. A watcher sits behind the first. */
export const nearSeat = ({ seat }: View): Seat => seat ?? 0;

export const rivalOf = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const farSeat = (view: View): Seat => rivalOf(nearSeat(view));

export const seatsFromViewer = (view: View): Pair<Seat> => [nearSeat(view), farSeat(view)];
