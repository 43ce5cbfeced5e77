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

/** What a chart hands to whatever draws it. */
export interface Drawing {
  label: string;
  series: readonly Series[];
  columns: readonly Column[];
  /** The room that a label on the axis needs, in pixels. */
  tickWidth: number;
}

/** Where things lie in a chart's frame, in pixels. */
export interface Plot {
  left: number;
  right: number;
  /** The width that each column has to itself. */
  slot: number;
  xOf(place: number): number;
  yOf(value: number): number;
}

/** Round whole numbers from 0 up to at least `highest`, in four steps or fewer. */
export function gridLines(highest: number): number[] {
  const roughStep = Math.max(1, highest / 4);
  const power = 10 ** Math.floor(Math.log10(roughStep));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= roughStep) ?? 10);
  const steps = Math.max(1, Math.ceil(highest / step));
  return Array.from({ length: steps + 1 }, (_, index) => index * step);
}
