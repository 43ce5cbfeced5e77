/** Each fill has a texture of its own, so that colour alone tells nothing. */
export type Fill = 'solid' | 'striped' | 'hollow' | 'plain';

export interface Series {
  name: string;
  fill: Fill;
}

export interface Column {
  name: string;
  /** What is written under it on the axis. */
  tick: string;
  /** One for each series, from the bottom up. */
  counts: number[];
}

export function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** Round whole numbers from 0 up to at least `highest`, in four steps or fewer. */
export function gridLines(highest: number): number[] {
  const roughStep = Math.max(1, highest / 4);
  const power = 10 ** Math.floor(Math.log10(roughStep));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= roughStep) ?? 10);
  const steps = Math.max(1, Math.ceil(highest / step));
  return Array.from({ length: steps + 1 }, (_, index) => index * step);
}
