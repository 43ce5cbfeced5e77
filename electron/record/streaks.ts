import { localDay } from '../../shared/record.ts';
import type { DailyStreak, Streak } from '../../shared/statistics.ts';
import { dayNumber } from './calendar.ts';
import type { CountedResult, DailyAttempt } from './results.ts';

/** Wins in a row. A loss or an abandoned game ends the streak. */
export function winStreak(results: readonly CountedResult[]): Streak {
  let current = 0;
  let best = 0;
  for (const { outcome } of results) {
    current = outcome === 'won' ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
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
