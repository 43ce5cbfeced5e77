import type { View } from '../../../../../shared/games/mille-bornes/types.ts';
import { Dice } from '../../../search/dice.ts';
import { matchChance } from '../outlook.ts';
import { playOut } from './policy.ts';
import { Race } from './race.ts';
import { EXPERT_WEIGHTS } from './expert-weights.ts';
import { worldDealer } from './worlds.ts';

/** What Expert and the coach share: worlds that fit a view, and hands played out in them. */
export function searchOf(seen: View, known: Race, seed: number) {
  const race = new Race();
  return {
    sampleWorld: worldDealer(seen, known, new Dice(seed)),

    /** Makes the move and plays the hand out, with both seats on Expert's rules of thumb. */
    outcome(move: number, world: Race) {
      race.copy(world);
      race.make(move);
      playOut(race, EXPERT_WEIGHTS);
      const { own, rival } = race;
      const [points, rivalPoints] = [race.points(own), race.points(rival)];
      const chance = matchChance(seen.rules, own.total + points, rival.total + rivalPoints);
      return { points, rivalPoints, chance };
    },
  };
}
