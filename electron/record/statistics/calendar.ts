import type { Filter } from '../../../shared/record.ts';
import type { Timeline } from '../../../shared/statistics.ts';

const PERIOD_DAYS = { today: 1, week: 7, month: 30, year: 365 };

/** The local midnight that starts the unit which holds `time`, or the one `back` units before. */
export function startOf(unit: Timeline['unit'], time: number, back = 0): number {
  const date = new Date(time);
  const [year, month, day] = [date.getFullYear(), date.getMonth(), date.getDate()];
  const sinceMonday = (date.getDay() + 6) % 7;
  switch (unit) {
    case 'day':
      return new Date(year, month, day - back).getTime();
    case 'week':
      return new Date(year, month, day - sinceMonday - 7 * back).getTime();
    case 'month':
      return new Date(year, month - back).getTime();
    case 'year':
      return new Date(year - back, 0).getTime();
  }
}

export function periodStart(period: Filter['period'], now: number): number {
  if (period === 'all') return Number.MIN_SAFE_INTEGER;
  return startOf('day', now, PERIOD_DAYS[period] - 1);
}
