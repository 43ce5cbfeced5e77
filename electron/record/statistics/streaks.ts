import { dayNumber } from '../../../shared/daily.ts';
import { localDay } from '../../../shared/record.ts';
import type { DailyStreak, Streak } from '../../../shared/statistics.ts';
import type { DailyAttempt } from './daily.ts';

/** `wins` has a 1 for each win and a 0 for each game that ends a streak, oldest first. */
export function winStreak(wins: string): Streak {
  const streaks = wins.split('0').map((run) => run.length);
  return { current: streaks.at(-1) ?? 0, best: streaks.reduce((a, b) => Math.max(a, b)) };
}

/** The runs among these days, which come oldest first. */
function runsOf(days: readonly string[]) {
  const upTo = new Map<number, number>();
  let best = 0;
  for (const day of days) {
    const length = (upTo.get(dayNumber(day) - 1) ?? 0) + 1;
    upTo.set(dayNumber(day), length);
    best = Math.max(best, length);
  }
  return { upTo, best };
}

function outcomeOn(attempts: readonly DailyAttempt[], number: number): DailyStreak['today'] {
  return attempts.find(({ day }) => dayNumber(day) === number)?.outcome ?? 'unplayed';
}

export function dailyStreak(attempts: readonly DailyAttempt[], now: number): DailyStreak {
  const wins = attempts.filter(({ outcome }) => outcome === 'won');
  const { upTo, best } = runsOf(wins.map(({ day }) => day));
  const todaysNumber = dayNumber(localDay(now));
  let lastDecided = todaysNumber;
  const today = outcomeOn(attempts, lastDecided);
  // A streak is alive until today's deal is decided, and yesterday's if it is still in play.
  if (today === 'unplayed' || today === 'playing') lastDecided--;
  if (outcomeOn(attempts, lastDecided) === 'playing') lastDecided--;

  const current = upTo.get(lastDecided) ?? 0;
  const assistedDays = attempts.filter(({ assisted }) => assisted).map(({ day }) => dayNumber(day));
  const assisted = {
    today: assistedDays.includes(todaysNumber),
    wins: assistedDays.filter((day) => day > lastDecided - current && day <= lastDecided).length,
  };
  return { current, best, today, assisted };
}

/** The days come oldest first. A streak is alive all today, and while yesterday is still `open`. */
export function daysInARow(
  days: readonly string[],
  today: string,
  open: readonly string[],
): Streak {
  const { upTo, best } = runsOf(days);
  const now = dayNumber(today);
  const isYesterdayOpen = open.some((day) => dayNumber(day) === now - 1);
  // After a journey west, tomorrow may have been kept already.
  const ends = [now + 1, now, now - 1, ...(isYesterdayOpen ? [now - 2] : [])];
  return { current: Math.max(0, ...ends.map((end) => upTo.get(end) ?? 0)), best };
}
