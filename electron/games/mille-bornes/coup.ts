import { isHazard, type Hazard, type Safety } from '../../../shared/games/mille-bornes/cards.ts';
import { at, carHitBy, crewOf, safetyAgainst } from '../../../shared/games/mille-bornes/table.ts';
import type { Seat } from '../../../shared/games/mille-bornes/types.ts';
import { hasSafety } from './car.ts';
import type { State } from './state.ts';

export interface Coup {
  hazard: Hazard;
  safety: Safety;
}

/** The hazard played a moment ago, if a safety answers it, and the seats of the car that it hit. */
function freshHit(state: State): (Coup & { crew: Seat[] }) | null {
  const last = state.history.at(-1);
  if (state.stage === 'ended' || state.drawn !== null) return null;
  if (last?.type !== 'played' || !isHazard(last.card)) return null;
  const safety = safetyAgainst(state, last.card);
  return safety && { hazard: last.card, safety, crew: crewOf(state, carHitBy(state, last)) };
}

/** The seat that could answer the hazard just played with a coup. */
export function safetyHolder(state: State): Seat | undefined {
  const hit = freshHit(state);
  return hit?.crew.find((seat) => at(state.hands, seat).includes(hit.safety));
}

/** The coup that the seat to act can make, if there is one. */
export function coupOnOffer(state: State): Coup | null {
  const hit = freshHit(state);
  if (!hit || safetyHolder(state) !== (state.asked ?? state.turn)) return null;
  return { hazard: hit.hazard, safety: hit.safety };
}

/** The seats that might be asked for a coup out of turn, going by the cards face up. */
export function suspects(state: State): Seat[] {
  const hit = freshHit(state);
  if (!hit || state.discards.includes(hit.safety)) return [];
  if (state.cars.some((car) => hasSafety(car, hit.safety))) return [];
  return hit.crew.filter((seat) => seat !== state.turn && at(state.hands, seat).length > 0);
}

/** A pass leaves no trace, so this is also the position as the other seats know it. */
export function afterPass(state: State): State {
  const { asked, ...unasked } = state;
  return asked === undefined ? state : unasked;
}
