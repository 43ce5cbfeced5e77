// Where a card goes, and the move that puts it there.
import { isHazard, pileFor, type Card } from '../../../shared/games/mille-bornes/cards.ts';
import { formatMove, parseMove, playOf } from '../../../shared/games/mille-bornes/moves.ts';
import { carCount, carHitBy, carOf } from '../../../shared/games/mille-bornes/table.ts';
import type { Refusal, View } from '../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../shared/games/mille-bornes/notation.ts';
import { zoneFor, type Zone } from './layout.ts';
import { nearCar, nearSeat } from './seats.ts';

/** One pile of one car. */
export interface Spot {
  car: CarNumber;
  zone: Zone;
}

/** A whole car's name as a place to drop a card. */
export const dropNameOf = (car: CarNumber): string => `car-${car}`;

/** Where a move lays its card. Null unless it plays one. */
export function spotOf(text: string | null, view: View): Spot | null {
  const move = parseMove(text);
  const seat = nearSeat(view);
  if (move?.verb === 'coup') return { car: carOf(view, seat), zone: 'safeties' };
  if (move?.verb !== 'play') return null;
  const car = isHazard(move.card) ? carHitBy(view, { seat, on: move.on }) : carOf(view, seat);
  return { car, zone: zoneFor(move.card) };
}

/** Those of these moves that play a card. A hazard may have one for each rival. */
export function playsOf(card: Card, view: View, moves: readonly string[]): string[] {
  return moves.filter((text) => {
    const move = parseMove(text);
    return text === playOf(card, view.phase) || (move?.verb === 'play' && move.card === card);
  });
}

/** The move that lays a card on a car, or why it belongs on another. */
function playOnCar(card: Card, car: CarNumber, view: View): string | Refusal {
  const isOwn = car === nearCar(view);
  if (!isHazard(card)) {
    return isOwn ? playOf(card, view.phase) : { code: 'wrong-pile', card, pile: pileFor(card) };
  }
  if (isOwn) return { code: 'own-car', card };
  return formatMove({ verb: 'play', card, ...(carCount(view) > 2 && { on: car }) });
}

/** The same for any place that a card is dropped on: a whole car, or one pile. */
export function playOnPlace(card: Card, place: string, view: View): string | Refusal {
  const car = view.cars.findIndex((_, number) => dropNameOf(number) === place);
  if (car >= 0) return playOnCar(card, car, view);
  const pile = pileFor(card);
  return place === pile ? playOf(card, view.phase) : { code: 'wrong-pile', card, pile };
}
