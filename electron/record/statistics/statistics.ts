import type { Database } from 'better-sqlite3';
import { LEVELS } from '../../../shared/contract.ts';
import { dailyIn } from '../../../shared/daily.ts';
import { infoOf } from '../../../shared/games/index.ts';
import type { Filter } from '../../../shared/record.ts';
import type { Statistics } from '../../../shared/statistics.ts';
import { accuracyOf } from './accuracy.ts';
import { scoreBins, timelineOf } from './charts.ts';
import { firstDailyAttempts } from './daily.ts';
import { headToHeadOf } from './head-to-head.ts';
import { choicesIn, kindsOf, selectionOf, seriesOf } from './results.ts';
import { dailyStreak, winStreak } from './streaks.ts';
import { addUp, figureValue, totalsOf } from './totals.ts';

export function statisticsOf(db: Database, filter: Filter, now: number): Statistics {
  const selection = selectionOf(filter, now);
  const { wins, scores, tallies } = seriesOf(db, selection);
  const kinds = kindsOf(db, selection);
  const overall = addUp(kinds);
  const levels = Map.groupBy(kinds, ({ level }) => level);
  // A variant's own line is all on one scale.
  const allScored = kinds.map((kind) => ({ ...kind, isScored: 1 }));
  const variants = Map.groupBy(allScored, ({ variant }) => variant);
  const daily = dailyIn(filter.game, filter.variant) ?? 'daily';

  return {
    ...totalsOf(overall),
    figures: infoOf(filter.game).figures.map((figure) => ({
      id: figure.id,
      value: tallies.includes(null) ? 'unknown' : figureValue(figure, tallies),
    })),
    unscored: overall.played - overall.scored,
    assisted: overall.assisted,
    streak: winStreak(wins),
    daily: dailyStreak(firstDailyAttempts(db, filter.game, daily), now),
    accuracy: accuracyOf(db, selection),
    overTime: timelineOf(db, selection, now),
    scores: scoreBins(scores),
    byLevel: [...LEVELS, 'mixed' as const].flatMap((level) => {
      const group = levels.get(level);
      return group ? [{ level, ...totalsOf(addUp(group)) }] : [];
    }),
    byVariant: [...variants]
      .map(([variant, group]) => ({ variant, ...totalsOf(addUp(group)) }))
      .sort((a, b) => (a.variant < b.variant ? -1 : 1)),
    headToHead: headToHeadOf(db, selection),
    choices: choicesIn(db, filter.game),
  };
}
