import { at } from '../../../../../shared/games/mille-bornes/table.ts';
import type { Table, View } from '../../../../../shared/games/mille-bornes/types.ts';
import { Dice } from '../../../search/dice.ts';
import { chanceOfWinning, leadOf } from '../outlook.ts';
import { EXPERT_WEIGHTS } from './expert-weights.ts';
import { FOUR_PLAYER_WEIGHTS } from './four-player-weights.ts';
import { MILES_A_STEP } from './kinds.ts';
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
  /** These are 1 if it earned that line of the score. */
  coups: number;
  'delayed-action': number;
  'safe-trip': number;
  /** Its own miles, less those of the nearest rival. */
  milesAhead: number;
}

export function expertWeightsAt({ players }: Table): Weights {
  if (players === 2) return EXPERT_WEIGHTS;
  return players === 4 ? FOUR_PLAYER_WEIGHTS : THREE_CAR_WEIGHTS;
}

/** What Expert and the coach share: worlds that fit a view, and hands played out in them. */
export function searchOf(seen: View, known: Race, seed: number, weights = expertWeightsAt(seen)) {
  const race = new Race(seen);

  const { car } = known.mover;
  return {
    sampleWorld: worldDealer(seen, known, new Dice(seed)),

    /** Makes the move and plays the hand out, with every seat on these rules of thumb. */
    outcome(move: number, world: Race): Outcome {
      race.copy(world);
      race.make(move);
      playOut(race, weights);
      const points = race.drivers.map((driver) => pointsOf(race, driver));
      const totals = race.drivers.map(({ total }, owner) => total + (points[owner] ?? 0));
      const own = at(race.drivers, car);
      const isCompleted = race.completer === own;
      const rivalSteps = race.drivers.map((driver) => (driver === own ? 0 : driver.steps));
      return {
        chance: chanceOfWinning(seen, totals, car),
        lead: leadOf(points, car),
        completed: Number(isCompleted),
        overtaken: Number(race.completer !== null && !isCompleted),
        coups: Number(own.coups > known.mover.coups),
        'delayed-action': Number(isCompleted && race.drawCount === 0),
        'safe-trip': Number(isCompleted && own.twoHundreds === 0),
        milesAhead: MILES_A_STEP * (own.steps - Math.max(...rivalSteps)),
      };
    },
  };
}

export type Search = ReturnType<typeof searchOf>;
