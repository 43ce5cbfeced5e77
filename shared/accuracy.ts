import type { Level } from './contract.ts';

/** What each level of play earns, in every game. */
export const ACCURACY_OF: Record<Level, number> = { expert: 95, normal: 80, easy: 60 };

/** From the highest accuracy down, with where each description begins. */
const LIKENESSES = [
  ['expert', 91],
  ['above-normal', 85],
  ['normal', 75],
  ['above-easy', 66],
  ['easy', 52],
] as const;

/** Which level of play an accuracy is like. */
export const likenessOf = (accuracy: number) =>
  LIKENESSES.find(([, from]) => accuracy >= from)?.[0] ?? 'below-easy';

/** An accuracy to one decimal. It is 100 only when it is perfect. */
export const toOneDecimal = (accuracy: number): number =>
  accuracy < 100 ? Math.min(99.9, Math.round(accuracy * 10) / 10) : 100;
