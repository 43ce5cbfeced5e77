import { locale } from '../../../shared/words/index.ts';

/** Days are named by the calendar alone, so they are worked with as if in UTC. */
export const dayName = (day: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });

const dayOf = (year: number, month: number, date: number) =>
  new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);

/** The days of the month that lies so many before that of `day`. */
export function monthBefore(day: string, back: number): string[] {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() - back];
  const length = new Date(dayOf(year, month + 1, 0)).getUTCDate();
  return Array.from({ length }, (_, place) => dayOf(year, month, place + 1));
}

/** From 1, for a Monday, with which the week starts in every language of Parlour's. */
export const weekdayOf = (day: string): number => new Date(day).getUTCDay() || 7;
