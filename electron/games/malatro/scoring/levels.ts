import type { Combination, CombinationView } from '../../../../shared/games/malatro/pieces.ts';
import { editionOf, type InEdition } from '../editions/index.ts';

export function combinationAt(game: InEdition, id: Combination, level: number): CombinationView {
  const { base, perLevel } = editionOf(game).combinations[id];
  const chips = base[0] + perLevel[0] * (level - 1);
  const mult = base[1] + perLevel[1] * (level - 1);
  return { id, level, chips, mult };
}
