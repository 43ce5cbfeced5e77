import { GAME_IDS } from '../../shared/games/index.ts';
import { localDay, wasPlayed } from '../../shared/record.ts';
import type { Calendar } from '../../shared/today.ts';
import { isAtMistake } from '../learn/puzzles/mistakes.ts';
import type { ParlourRecord } from '../record/index.ts';
import { daysInARow } from '../record/statistics/streaks.ts';

/** Days are kept as the player's calendar named them, so no time zone moves one. */
export function calendarIn(record: ParlourRecord): Calendar {
  const today = localDay(Date.now());
  const deals = GAME_IDS.flatMap((game) => record.dailyGames(game));
  const finished = deals.filter(({ outcome }) => outcome && wasPlayed(outcome));
  const puzzles = record.attempts().filter((attempt) => attempt.daily || isAtMistake(attempt));
  const kept = [...finished.filter(({ isLate }) => !isLate), ...puzzles].map(({ day }) => day);
  const open = deals.filter(({ outcome, isLate }) => !outcome && !isLate).map(({ day }) => day);
  return {
    today,
    days: Object.fromEntries([
      ...finished.map(({ day }) => [day, 'late'] as const),
      ...kept.map((day) => [day, 'kept'] as const),
    ]),
    streak: daysInARow([...new Set(kept)].sort(), today, open),
  };
}
