import { toOneDecimal } from '../../shared/analysis.ts';

/** An accuracy as it is shown: a whole number, but 100 only when it is perfect. */
export function roundedAccuracy(accuracy: number): number {
  const whole = Math.round(accuracy);
  return whole < 100 ? whole : toOneDecimal(accuracy);
}
