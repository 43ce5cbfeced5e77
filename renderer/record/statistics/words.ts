import type { Level } from '../../../shared/contract.ts';
import type { Filter } from '../../../shared/record.ts';
import type { ScoreBin, Timeline } from '../../../shared/statistics.ts';
import { variantName } from '../../../shared/variants.ts';
import { locale, t } from '../../../shared/words/index.ts';
import { figure, percent } from '../../words/common.ts';

const NO_FIGURE = '–';

export function isNarrowed({ period, level, unassisted, withoutGuests, variant }: Filter): boolean {
  return period !== 'all' || unassisted || Boolean(level || withoutGuests || variant);
}

export function levelName(level: Level | 'mixed'): string {
  return level === 'mixed' ? t('stats.mixed-levels') : t(`level.${level}`);
}

/** "Unassisted games finished against Expert, last 7 days" */
export function coverage(filter: Filter, assisted: number): string {
  const { period, level, unassisted, withoutGuests = false, variant } = filter;
  const against = { anyLevel: level === null, level: level ? levelName(level) : '' };
  const title = t('stats.coverage', { unassisted, ...against, withoutGuests, period, assisted });
  return variant ? t('stats.of-variant', { variant: variantName(variant), title }) : title;
}

/** A mean keeps two decimals. A mean or a best of no games is a dash. */
export function amount(value: number | null): string {
  return value?.toLocaleString(locale(), { maximumFractionDigits: 2 }) ?? NO_FIGURE;
}

export function rate(share: number | null): string {
  return share === null ? NO_FIGURE : percent(share);
}

/** For an axis, where there is little room: "250", "2.5k" */
export function brief(value: number): string {
  return value < 1000
    ? figure(value)
    : value.toLocaleString(locale(), { notation: 'compact', maximumFractionDigits: 2 });
}

export function binName({ from, to }: ScoreBin): string {
  return to - from === 1 ? figure(from) : t('chart.range', { from, to: to - 1 });
}

const BUCKET_FORMATS: Record<Timeline['unit'], Intl.DateTimeFormatOptions> = {
  day: { day: 'numeric', month: 'short' },
  week: { day: 'numeric', month: 'short' },
  month: { month: 'short', year: 'numeric' },
  year: { year: 'numeric' },
};

export function bucketNamer(unit: Timeline['unit']): (start: string) => string {
  const dates = new Intl.DateTimeFormat(locale(), { ...BUCKET_FORMATS[unit], timeZone: 'UTC' });
  return (start) => {
    const time = Date.parse(start);
    return Number.isNaN(time) ? start : dates.format(time);
  };
}

export function moment(time: number): string {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return t('history.unknown-time');
  return date.toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** "3–9 Mar 2026" */
export function daysBetween(from: number, to: number): string {
  if (Number.isNaN(new Date(from).getTime() + new Date(to).getTime()))
    return t('history.unknown-time');
  return new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }).formatRange(from, to);
}
