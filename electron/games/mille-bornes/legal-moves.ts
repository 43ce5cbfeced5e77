import { isHazard, type Card, type Hazard } from '../../../shared/games/mille-bornes/cards.ts';
import { discardOf, formatMove, type Move } from '../../../shared/games/mille-bornes/moves.ts';
import {
  at,
  carCount,
  carHitBy,
  carOf,
  rivalsOf,
} from '../../../shared/games/mille-bornes/table.ts';
import type { Refusal, Seat } from '../../../shared/games/mille-bornes/types.ts';
import type { CarNumber, MoveText } from '../../../shared/games/mille-bornes/notation.ts';
import { fits, hazardMisfit, ownMisfit } from './car.ts';
import { coupOnOffer } from './coup.ts';
import { winnersOf } from './score.ts';
import { heldBy, roadOf, type State } from './state.ts';

/** Between hands any seat may deal. The move is listed under this one. */
const DEALER = 0;

export function toAct(state: State): Seat | null {
  if (state.stage !== 'ended') return state.asked ?? state.turn;
  return winnersOf(state).length === 0 ? DEALER : null;
}

export const isBetweenHands = (state: State): boolean =>
  state.stage === 'ended' && toAct(state) !== null;

export function playableBy(state: State, seat: Seat): Card[] {
  const road = roadOf(state, seat);
  return [...new Set(heldBy(state, seat))].filter((card) => fits(card, road));
}

const carsOpenTo = (state: State, card: Hazard): CarNumber[] =>
  rivalsOf(state, state.turn).filter((car) => !hazardMisfit(card, at(state.cars, car), state));

function playsOf(state: State, card: Card): Move[] {
  if (!isHazard(card) || carCount(state) === 2) return [{ verb: 'play', card }];
  return carsOpenTo(state, card).map((on) => ({ verb: 'play', card, on }));
}

export function legalMoves(state: State): MoveText[] {
  if (state.stage === 'ended') return toAct(state) === null ? [] : ['next'];
  if (state.stage === 'extension') return ['finish', 'extend'];
  if (state.asked !== undefined) return ['coup', 'pass'];
  const coup: MoveText[] = coupOnOffer(state) ? ['coup'] : [];
  if (state.stage === 'draw') return [...coup, 'draw'];
  const plays = playableBy(state, state.turn).flatMap((card) => playsOf(state, card));
  return [
    ...coup,
    ...plays.map(formatMove),
    ...[...new Set(heldBy(state, state.turn))].map(discardOf),
  ];
}

function hazardRefusal(state: State, card: Hazard, on: CarNumber | undefined): Refusal | null {
  const seat = state.turn;
  if (carCount(state) === 2) {
    if (on !== undefined) return { code: 'unknown-move' };
    return hazardMisfit(card, at(state.cars, carHitBy(state, { seat })), state);
  }
  if (on === undefined) {
    const cars = carsOpenTo(state, card);
    return cars.length > 0 ? { code: 'choose-car', card, cars } : { code: 'no-target', card };
  }
  if (on === carOf(state, seat)) return { code: 'own-car', card };
  const car = state.cars[on];
  if (!car) return { code: 'no-such-car', cars: rivalsOf(state, seat) };
  const misfit = hazardMisfit(card, car, state);
  return misfit && { ...misfit, car: on };
}

function cardRefusal(state: State, { verb, card, on }: Move & { card: Card }): Refusal | null {
  if (state.stage === 'draw') {
    const offer = coupOnOffer(state);
    return offer ? { code: 'coup-on-offer', safety: offer.safety } : { code: 'must-draw' };
  }
  if (!heldBy(state, state.turn).includes(card)) return { code: 'not-in-hand', card };
  if (verb === 'discard') return null;
  if (isHazard(card)) return hazardRefusal(state, card, on);
  return ownMisfit(card, roadOf(state, state.turn));
}

export function refusalOf(state: State, move: Move): Refusal | null {
  const { verb } = move;
  if (state.stage === 'ended') return verb === 'next' ? null : { code: 'hand-over' };
  const offer = coupOnOffer(state);
  if (offer && state.asked !== undefined) {
    return verb === 'coup' || verb === 'pass'
      ? null
      : { code: 'coup-or-pass', safety: offer.safety };
  }
  if (verb === 'extend' || verb === 'finish') {
    return state.stage === 'extension' ? null : { code: 'not-at-700' };
  }
  if (state.stage === 'extension') return { code: 'extend-or-finish' };
  if (move.card) return cardRefusal(state, move);
  if (verb === 'next') return { code: 'hand-not-over' };
  if (verb === 'pass') return { code: 'nothing-to-pass' };
  if (verb === 'coup') return offer ? null : { code: 'no-coup' };
  if (state.stage === 'draw') return null;
  return { code: state.drawn === null ? 'pile-empty' : 'already-drawn' };
}
