import type { Combination, CombinationView } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { combinationOf, combinationsIn, type InEdition } from '../editions/index.ts';
import { isGranted } from '../in-force.ts';

export const levelOf = ({ levels }: Pick<Position, 'levels'>, id: Combination): number =>
  levels[id] ?? 1;

/** The level at which each combination is played, which a joker may raise above its own. */
export function levelsPlayedIn(position: Position): (id: Combination) => number {
  if (!isGranted(position, 'highest-level')) return (id) => levelOf(position, id);
  const highest = Math.max(...Object.values(position.levels));
  return () => highest;
}

export function combinationAt(game: InEdition, id: Combination, level: number): CombinationView {
  const { base, perLevel } = combinationOf(game, id);
  const chips = base[0] + perLevel[0] * (level - 1);
  const mult = base[1] + perLevel[1] * (level - 1);
  return { id, level, chips, mult };
}

/** The combination played most in the Run. Ties go to the higher level, and then to the weaker. */
export function favouriteOf(position: Position): Combination {
  const plays = (id: Combination) => position.kit?.plays[id] ?? 0;
  const lead = (a: Combination, b: Combination) =>
    plays(a) - plays(b) || levelOf(position, a) - levelOf(position, b);
  return combinationsIn(position).reduce((most, id) => (lead(id, most) > 0 ? id : most), 'pair');
}
