import type { Database } from 'better-sqlite3';
import { LEVELS } from '../../shared/contract.ts';
import { dailyIn } from '../../shared/daily.ts';
import { infoOf } from '../../shared/games/index.ts';
import type { Filter } from '../../shared/record.ts';
import type { Statistics } from '../../shared/statistics.ts';
import { scoreBins, timelineOf } from './charts.ts';
import { firstDailyAttempts } from './daily.ts';
import { kindsOf, selectionOf, seriesOf } from './results.ts';
import { dailyStreak, winStreak } from './streaks.ts';
import { addUp, figureValue, totalsOf } from './totals.ts';

export function statisticsOf(db: Database, filter: Filter, now: number): Statistics {
  const selection = selectionOf(filter, now);
  const { wins, scores, tallies } = seriesOf(db, selection);
  const kinds = kindsOf(db, selection);
  const overall = addUp(kinds);
  const levels = Map.groupBy(kinds, ({ level }) => level);
  const variants = Map.groupBy(kinds, ({ variant }) => variant);
  const daily = dailyIn(filter.game, filter.variant) ?? 'daily';

  return {
    ...totalsOf(overall),
    figures: infoOf(filter.game).figures.map((figure) => ({
      id: figure.id,
      value: figureValue(figure, tallies),
    })),
    assisted: overall.assisted,
    streak: winStreak(wins),
    daily: dailyStreak(firstDailyAttempts(db, filter.game, daily), now),
    overTime: timelineOf(db, selection, now),
    scores: scoreBins(scores),
    byLevel: LEVELS.flatMap((level) => {
      const group = levels.get(level);
      return group ? [{ level, ...totalsOf(addUp(group)) }] : [];
    }),
    byVariant: [...variants]
      .map(([variant, group]) => ({ variant, ...totalsOf(addUp(group)) }))
      .sort((a, b) => (a.variant < b.variant ? -1 : 1)),
  };
}
