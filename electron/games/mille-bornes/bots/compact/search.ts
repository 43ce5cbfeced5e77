import type { Table, View } from '../../../../../shared/games/mille-bornes/types.ts';
import { Dice } from '../../../search/dice.ts';
import { chanceOfWinning, leadOf } from '../outlook.ts';
import { EXPERT_WEIGHTS } from './expert-weights.ts';
import { FOUR_PLAYER_WEIGHTS } from './four-player-weights.ts';
import { pointsOf } from './points.ts';
import { playOut } from './policy.ts';
import { Race } from './race.ts';
import { THREE_CAR_WEIGHTS } from './three-car-weights.ts';
import type { Weights } from './weights.ts';
import { worldDealer } from './worlds.ts';

/** How a hand ended, for the car of the seat that is looking. */
export interface Outcome {
  chance: number;
  lead: number;
  /** 1 if it completed the trip. */
  completed: number;
  /** 1 if a rival did. */
  overtaken: number;
}

export function expertWeightsAt({ players }: Table): Weights {
  if (players === 2) return EXPERT_WEIGHTS;
  return players === 4 ? FOUR_PLAYER_WEIGHTS : THREE_CAR_WEIGHTS;
}

/** Drivers who save their hazards for a car that is well on its way. */
const PATIENT_WEIGHTS: Weights = {
  ...THREE_CAR_WEIGHTS,
  playHazard: { ...THREE_CAR_WEIGHTS.playHazard, breakdown: -800, stop: -700, rivalClose: 3000, shutOut: -300 },
};

/**
 * The computers throw all their hazards at the first of three cars to roll. That is only their
 * habit, and an opening Roll is not to be faulted for it.
 */
function playoutWeightsAt(seen: View): Weights {
  const isOpening = seen.cars.every((car) => car.miles === 0 && car.battle.length === 0);
  return seen.cars.length === 3 && isOpening ? PATIENT_WEIGHTS : expertWeightsAt(seen);
}

/** What Expert and the coach share: worlds that fit a view, and hands played out in them. */
export function searchOf(seen: View, known: Race, seed: number) {
  const race = new Race(seen);
  const weights = playoutWeightsAt(seen);
  const { car } = known.mover;
  return {
    sampleWorld: worldDealer(seen, known, new Dice(seed)),

    /** Makes the move and plays the hand out, with every seat on Expert's rules of thumb. */
    outcome(move: number, world: Race): Outcome {
      race.copy(world);
      race.make(move);
      playOut(race, weights);
      const points = race.drivers.map((driver) => pointsOf(race, driver));
      const totals = race.drivers.map(({ total }, owner) => total + (points[owner] ?? 0));
      return {
        chance: chanceOfWinning(seen, totals, car),
        lead: leadOf(points, car),
        completed: Number(race.completer?.car === car),
        overtaken: Number(race.completer !== null && race.completer.car !== car),
      };
    },
  };
}

export type Search = ReturnType<typeof searchOf>;
