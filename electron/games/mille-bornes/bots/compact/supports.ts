import type { View } from '../../../../../shared/games/mille-bornes/types.ts';

/** The compact engine races two cars, under these rule sets. */
export function supports({ cars, rules }: View): boolean {
  return cars.length === 2 && (rules === 'jamb' || rules === 'standard');
}
