import type { Database } from 'better-sqlite3';
import { LEVELS } from '../../shared/contract.ts';
import { catalogue } from '../../shared/games/index.ts';
import type { Filter } from '../../shared/record.ts';
import type { Statistics } from '../../shared/statistics.ts';
import { scoreBins, timelineOf } from './charts.ts';
import { countedResults, firstDailyAttempts } from './results.ts';
import { dailyStreak, winStreak } from './streaks.ts';
import { figureValue, totalsOf } from './totals.ts';

export function statisticsOf(db: Database, filter: Filter, now: number): Statistics {
  const results = countedResults(db, filter, now);
  const played = results.filter(({ outcome }) => outcome !== 'abandoned');
  const levels = Map.groupBy(results, ({ level }) => level);
  const variants = Map.groupBy(results, ({ variant }) => variant);

  return {
    ...totalsOf(results),
    figures: catalogue[filter.game].figures.map((figure) => ({
      label: figure.label,
      caption: figure.caption,
      value: figureValue(figure, played),
    })),
    assisted: played.filter(({ assisted }) => assisted).length,
    streak: winStreak(results),
    daily: dailyStreak(firstDailyAttempts(db, filter.game), now),
    overTime: timelineOf(results, now),
    scores: scoreBins(played),
    byLevel: LEVELS.flatMap((level) => {
      const group = levels.get(level);
      return group ? [{ level, ...totalsOf(group) }] : [];
    }),
    byVariant: [...variants]
      .map(([variant, group]) => ({ variant, ...totalsOf(group) }))
      .sort((a, b) => (a.variant < b.variant ? -1 : 1)),
  };
}
