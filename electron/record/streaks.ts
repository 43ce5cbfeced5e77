import { localDay } from '../../shared/record.ts';
import type { DailyStreak, Streak } from '../../shared/statistics.ts';
import { dayNumber } from './calendar.ts';
import type { DailyAttempt } from './results.ts';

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

  const date = localDay(now);
  const today = attempts.find(({ day }) => day === date)?.outcome ?? 'unplayed';
  // Until today's deal is decided, a streak that reached yesterday is still alive.
  const undecided = today === 'unplayed' || today === 'playing';
  const current = streakUpTo.get(dayNumber(date) - (undecided ? 1 : 0)) ?? 0;
  return { current, best, today };
}
