import { carOf, carsAt, rivalsOf } from '../../../shared/games/mille-bornes/table.ts';
import type { Seat, View } from '../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../shared/games/mille-bornes/notation.ts';

/** The seat at the bottom of the screen. A watcher sits behind the first. */
export const nearSeat = ({ seat }: View): Seat => seat ?? 0;

export const nearCar = (view: View): CarNumber => carOf(view, nearSeat(view));

/** Of two players the viewer comes first. A larger table keeps its order, whoever is looking. */
export function carsInOrder(view: View): CarNumber[] {
  return view.players === 2 ? [nearCar(view), ...rivalsOf(view, nearSeat(view))] : carsAt(view);
}

export const isHandOver = ({ phase }: View): boolean =>
  phase.name === 'between-hands' || phase.name === 'over';

/** While the table waits: whether it is for the viewer to close their own turn. */
export function isClosingTurn({ seat, toAct, players, history }: View): boolean {
  return seat !== null && toAct !== seat && (players === 2 || history.at(-1)?.seat === seat);
}

/** Follows who is looking, as the computer is passed from one person to the next. */
export class Vantage {
  private near: Seat = 0;
  private looking: Seat | null = null;
  private travelled: View | null = null;

  /**
   * Behind the curtain `near` stays the seat that looked last. `travelled` is the latest view that
   * cards should fly to: none moves just because another person has sat down.
   */
  follow(view: View): { near: Seat; travelled: View } {
    const isNewcomer = view.seat !== null && view.seat !== this.looking;
    this.looking = view.seat;
    if (!isNewcomer || !this.travelled) this.travelled = view;
    this.near = (view.seat ?? this.near) % view.players;
    return { near: this.near, travelled: this.travelled };
  }
}
