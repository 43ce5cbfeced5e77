import type { View } from '../../../../../shared/games/mickey-mantle/types.ts';

/** The compact engine has room for four hands. */
export const supports = (seen: View): boolean => seen.counts.length <= 4;
