import {
  at,
  carCount,
  carOf,
  crewOf,
  hasTeams,
} from '../../../../shared/games/mille-bornes/table.ts';
import { CAR_COLOURS } from '../../../../shared/games/mille-bornes/info.ts';
import type { Seat, View } from '../../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../../shared/games/mille-bornes/notation.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { isYou, nameAt } from '../../../words/seats.ts';

const isYours = (view: View, car: CarNumber) => crewOf(view, car).some((seat) => isYou(seat, view));

/** Whether the seat is the one nameless rival, and so simply the computer. */
export const isTheComputer = (view: View, seat: Seat): boolean =>
  view.players === 2 && view.seat !== null && seat !== view.seat && nameAt(seat) === null;

export const colourName = (car: CarNumber): string =>
  t(`mille-bornes.colour.${at(CAR_COLOURS, car)}`);

export function seatName(view: View, seat: Seat): string {
  if (isYou(seat, view)) return t('mille-bornes.you');
  if (isTheComputer(view, seat)) return t('mille-bornes.computer');
  const driver = { colour: colourName(carOf(view, seat)), second: seat >= carCount(view) };
  return nameAt(seat) ?? t('mille-bornes.driver', driver);
}

/** Short enough for the head of a column: whoever drives it alone, or else its colour. */
export function carName(view: View, car: CarNumber): string {
  if (isYours(view, car)) return t('mille-bornes.you');
  if (view.players === 2) return seatName(view, car);
  return (hasTeams(view) ? null : nameAt(car)) ?? colourName(car);
}

/** A seat, as the subject of a message. */
export const who = (view: View, seat: Seat) => ({
  you: isYou(seat, view),
  name: seatName(view, seat),
});

/** A car, as the subject or the object of a message. */
export function sideOf(view: View, car: CarNumber) {
  const [own, other] = hasTeams(view) ? ['ours', 'team'] : ['you', 'one'];
  return { side: isYours(view, car) ? own : other, car: carName(view, car) };
}

/** "Your car", or "Red car: Fox and Owl". */
export function carLabel(view: View, car: CarNumber): string {
  if (view.players === 2) {
    return t('mille-bornes.car', { ...who(view, car), computer: isTheComputer(view, car) });
  }
  const crew = listed(crewOf(view, car).map((seat) => seatName(view, seat)));
  return t('mille-bornes.car-of', { colour: colourName(car), crew });
}

/** What marks a car on the road: the first letter of its colour, by which a typed move names it. */
export const carLetter = (car: CarNumber): string =>
  t(`mille-bornes.colour.${at(CAR_COLOURS, car)}`).charAt(0);
