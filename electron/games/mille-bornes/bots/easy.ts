import {
  DISTANCES,
  isDistance,
  isHazard,
  isRemedy,
  MOST_200S,
  REMEDIED_HAZARDS,
} from '../../../../shared/games/mille-bornes/cards.ts';
import type { Card } from '../../../../shared/games/mille-bornes/cards.ts';
import {
  carsNamedFor,
  discardOf,
  formatMove,
} from '../../../../shared/games/mille-bornes/moves.ts';
import type { Uselessness } from '../../../../shared/games/mille-bornes/reasons.ts';
import { at } from '../../../../shared/games/mille-bornes/table.ts';
import type { View } from '../../../../shared/games/mille-bornes/types.ts';
import type { MoveText } from '../../../../shared/games/mille-bornes/notation.ts';
import { ownCards } from '../../../../shared/games/mille-bornes/unseen.ts';
import { count200s, isSafeFrom, type Road } from '../car.ts';
import { roadOf } from '../state.ts';
import { seatOf } from '../view.ts';

export const SAFETY_ORDER: Card[] = ['extra-tank', 'puncture-proof', 'driving-ace', 'right-of-way'];

export const PLAY_ORDER: Card[] = [
  ...(['gasoline', 'spare-tire', 'repair', 'roll'] as const),
  ...(['out-of-gas', 'flat-tire', 'accident', 'stop'] as const),
  'end-of-limit',
  ...DISTANCES.toReversed(),
  'speed-limit',
];

export const DISCARD_ORDER: Card[] = [
  ...DISTANCES,
  ...(['end-of-limit', 'gasoline', 'spare-tire', 'repair', 'roll'] as const),
  ...(['speed-limit', 'stop', 'out-of-gas', 'flat-tire', 'accident'] as const),
];

/** Why a card is dead, as far as can be told without counting cards. */
export function plainUselessness(card: Card, road: Road): Uselessness | null {
  const { own, rivals, target } = road;
  if (isDistance(card) && own.miles + Number(card) > target) return 'past-target';
  if (card === '200' && count200s(own) === MOST_200S) return 'third-200';
  if (isHazard(card) && rivals.every((car) => isSafeFrom(car, card, road))) return 'opponent-safe';
  if (isRemedy(card) && isSafeFrom(own, REMEDIED_HAZARDS[card], road)) return 'own-safety';
  return null;
}

function discardFrom(held: readonly Card[], road: Road): Card {
  const copies = (card: Card) => held.filter((one) => one === card).length;
  const kinds = DISCARD_ORDER.filter((card) => held.includes(card));
  return (
    kinds.find((card) => plainUselessness(card, road) !== null) ??
    kinds.reduce((most, card) => (copies(card) > copies(most) ? card : most))
  );
}

const finishingCards = ({ own, target }: Road) =>
  DISTANCES.filter((card) => own.miles + Number(card) === target);

/** Whether the seat holds a card that would bring its car to the target now. */
export const canReachTarget = (seen: View): boolean =>
  finishingCards(roadOf(seen, seatOf(seen))).some((card) => seen.playable.includes(card));

/** The baseline player: fixed orders of preference, and no memory. */
export function easyMove(seen: View): MoveText {
  const plain = (['coup', 'draw', 'finish', 'next'] as const).find((move) =>
    seen.moves.includes(move),
  );
  if (plain) return plain;

  const road = roadOf(seen, seatOf(seen));

  const card = [...SAFETY_ORDER, ...finishingCards(road), ...PLAY_ORDER].find((one) =>
    seen.playable.includes(one),
  );
  if (!card) return discardOf(discardFrom(ownCards(seen), road));
  const milesOf = (car: number) => at(seen.cars, car).miles;
  const [on] = carsNamedFor(card, seen.moves).sort((a, b) => milesOf(b) - milesOf(a));
  return formatMove({ verb: 'play', card, on });
}
