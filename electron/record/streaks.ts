import { localDay } from '../../shared/record.ts';
import type { DailyStreak, Streak } from '../../shared/statistics.ts';
import { dayNumber } from './calendar.ts';
import type { DailyAttempt } from './daily.ts';

/** `wins` has a 1 for each win and a 0 for each game that ends a streak, oldest first. */
export function winStreak(wins: string): Streak {
  const streaks = wins.split('0').map((run) => run.length);
  return { current: streaks.at(-1) ?? 0, best: streaks.reduce((a, b) => Math.max(a, b)) };
}

export function dailyStreak(attempts: readonly DailyAttempt[], now: number): DailyStreak {
  const streakUpTo = new Map<number, number>();
  let best = 0;
  for (const { day, outcome } of attempts) {
    if (outcome !== 'won') continue;
    const length = (streakUpTo.get(dayNumber(day) - 1) ?? 0) + 1;
    streakUpTo.set(dayNumber(day), length);
    best = Math.max(best, length);
  }

  const outcomeOn = (number: number) =>
    attempts.find(({ day }) => dayNumber(day) === number)?.outcome ?? 'unplayed';
  let lastDecided = dayNumber(localDay(now));
  const today = outcomeOn(lastDecided);
  // A streak is alive until today's deal is decided, and yesterday's if it is still in play.
  if (today === 'unplayed' || today === 'playing') lastDecided--;
  if (outcomeOn(lastDecided) === 'playing') lastDecided--;
  return { current: streakUpTo.get(lastDecided) ?? 0, best, today };
}
