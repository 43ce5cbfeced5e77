import type { View } from '../../../../../shared/games/mille-bornes/types.ts';

/** The compact engine races two cars, under these rule sets. */
export function supports({ players, length, rightOfWay }: View): boolean {
  return players === 2 && length === 'match' && rightOfWay === 'full';
}
