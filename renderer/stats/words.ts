import type { Filter, Outcome } from '../../shared/record.ts';
import type { DailyStreak, ScoreBin, Timeline } from '../../shared/statistics.ts';
import { figure, percent } from '../words/common.ts';
import { LEVEL_NAMES } from '../words/table.ts';

const NO_FIGURE = '–';

export const PERIOD_NAMES: Record<Filter['period'], string> = {
  all: 'All time',
  year: 'Last 365 days',
  month: 'Last 30 days',
  week: 'Last 7 days',
  today: 'Today',
};

export const OUTCOME_NAMES: Record<Outcome, string> = {
  won: 'Win',
  lost: 'Loss',
  abandoned: 'Abandoned',
  uncounted: 'Not counted',
};

export const TODAYS_DEAL: Record<DailyStreak['today'], string> = {
  unplayed: 'Today’s deal is waiting.',
  playing: 'Today’s deal is under way.',
  won: 'You won today’s deal.',
  lost: 'Today’s deal got away.',
  abandoned: 'Today’s deal was abandoned.',
  rehearsed: 'You had seen today’s deal before.',
};

export function isNarrowed({ period, level, unassisted }: Filter): boolean {
  return period !== 'all' || level !== null || unassisted;
}

/** "Unassisted games finished against Expert, last 7 days" */
export function coverage({ period, level, unassisted }: Filter): string {
  const games = unassisted ? 'Unassisted games' : 'Games';
  const against = level ? ` against ${LEVEL_NAMES[level]}` : '';
  return `${games} finished${against}, ${PERIOD_NAMES[period].toLowerCase()}`;
}

/** A mean keeps two decimals. A mean or a best of no games is a dash. */
export function amount(value: number | null): string {
  return value?.toLocaleString('en-GB', { maximumFractionDigits: 2 }) ?? NO_FIGURE;
}

export function rate(share: number | null): string {
  return share === null ? NO_FIGURE : percent(share);
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 2 });

/** For an axis, where there is little room: "250", "2.5K" */
export function brief(value: number): string {
  return value < 1000 ? figure(value) : compact.format(value);
}

export function binName({ from, to }: ScoreBin): string {
  return to - from === 1 ? figure(from) : `${figure(from)} to ${figure(to - 1)}`;
}

const BUCKET_FORMATS: Record<Timeline['unit'], Intl.DateTimeFormatOptions> = {
  day: { day: 'numeric', month: 'short' },
  week: { day: 'numeric', month: 'short' },
  month: { month: 'short', year: 'numeric' },
  year: { year: 'numeric' },
};

export function bucketNamer(unit: Timeline['unit']): (start: string) => string {
  const dates = new Intl.DateTimeFormat('en-GB', { ...BUCKET_FORMATS[unit], timeZone: 'UTC' });
  return (start) => {
    const time = Date.parse(start);
    return Number.isNaN(time) ? start : dates.format(time);
  };
}

const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function moment(time: number): string {
  return Number.isNaN(new Date(time).getTime()) ? 'Unknown' : moments.format(time);
}
