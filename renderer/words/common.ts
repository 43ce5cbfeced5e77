import { locale } from '../../shared/words/index.ts';

/** "1,250" */
export function figure(value: number): string {
  return Math.round(value).toLocaleString(locale());
}

const share = (fraction: number, minimumFractionDigits: number) =>
  fraction.toLocaleString(locale(), { style: 'percent', minimumFractionDigits });

/** Only certainty is 100%, and only nothing is 0%. */
export function percent(fraction: number): string {
  if (fraction > 0 && fraction < 0.001) return `<${share(0.001, 1)}`;
  if (fraction > 0.999 && fraction < 1) return `>${share(0.999, 1)}`;
  const whole = Math.round(fraction * 100);
  const misleads = (whole === 0 || whole === 100) && !Number.isInteger(fraction);
  return share(fraction, misleads ? 1 : 0);
}

/** Closes a phrase with a full stop, unless it is closed already. */
export function sentence(phrase: string): string {
  return /[.!?]$/.test(phrase) ? phrase : `${phrase}.`;
}

/** Whole sentences, one after another. Those that do not apply are left out. */
export function paragraph(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}
