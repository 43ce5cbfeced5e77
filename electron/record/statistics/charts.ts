import type { Database } from 'better-sqlite3';
import { localDay } from '../../../shared/record.ts';
import type { ScoreBin, Timeline } from '../../../shared/statistics.ts';
import { startOf } from './calendar.ts';
import { countsBetween, firstEnding, type Selection } from './results.ts';
import { totalsOf } from './totals.ts';

const MAX_BUCKETS = 31;
const MAX_BINS = 20;
const FINER_UNITS = ['day', 'week', 'month'] as const;

/** From the first result to today, in the finest unit that fits. */
export function timelineOf(db: Database, selection: Selection, now: number): Timeline {
  const first = firstEnding(db, selection);
  if (first === null) return { unit: 'day', buckets: [] };
  const unit = FINER_UNITS.find((unit) => startOf(unit, now, MAX_BUCKETS - 1) <= first) ?? 'year';

  const buckets: Timeline['buckets'] = [];
  let end = selection.parameters.tomorrow;
  while (end > first && buckets.length < MAX_BUCKETS) {
    const start = startOf(unit, now, buckets.length);
    // The oldest bucket takes whatever is older still, as games under a wrong clock can be.
    const from = buckets.length === MAX_BUCKETS - 1 ? first : start;
    buckets.unshift({
      start: localDay(start),
      ...totalsOf(countsBetween(db, selection, from, end)),
    });
    end = start;
  }
  return { unit, buckets };
}

/** The least of 1, 2, 5, 10, 20 and so on that covers the scores in few enough bins. */
function binWidth(lowest: number, highest: number): number {
  for (let power = 1; ; power *= 10) {
    for (const width of [power, 2 * power, 5 * power]) {
      if (Math.floor(highest / width) - Math.floor(lowest / width) < MAX_BINS) return width;
    }
  }
}

export function scoreBins(scores: readonly number[]): ScoreBin[] {
  if (scores.length === 0) return [];
  const lowest = scores.reduce((a, b) => Math.min(a, b));
  const highest = scores.reduce((a, b) => Math.max(a, b));
  const width = binWidth(lowest, highest);

  const firstBin = Math.floor(lowest / width);
  const length = Math.floor(highest / width) - firstBin + 1;
  const bins = Array.from({ length }, (_, index) => {
    const from = (firstBin + index) * width;
    return { from, to: from + width, count: 0 };
  });
  for (const score of scores) {
    const bin = bins[Math.floor(score / width) - firstBin];
    if (bin) bin.count++;
  }
  return bins;
}
