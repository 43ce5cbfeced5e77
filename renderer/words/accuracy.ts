/** An accuracy as it is shown: a whole number, but 100 only when it is perfect. */
export function roundedAccuracy(accuracy: number): number {
  const whole = Math.round(accuracy);
  if (whole < 100 || accuracy === 100) return whole;
  return Math.min(99.9, Math.round(accuracy * 10) / 10);
}
