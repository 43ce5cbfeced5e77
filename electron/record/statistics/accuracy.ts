import type { Database } from 'better-sqlite3';
import { COACH_VERSION } from '../../../shared/analysis.ts';
import type { Accuracy } from '../../../shared/statistics.ts';
import { meanOf } from '../../../shared/sums.ts';
import { IN_BRIEF } from '../store/analyses.ts';
import { PLAYED, type Selection } from './results.ts';
import { statement } from '../store/statements.ts';

const MAX_POINTS = 40;
/** Accuracies are summed as whole numbers, in this many parts of a point. */
const PARTS = 1000;

/** An older coach's accuracy is on another scale. */
const COUNTS = `version >= ${COACH_VERSION} AND accuracy BETWEEN 0 AND 100`;

/** A game's accuracy, in a query of this table of results. Null if it has none that makes sense. */
export const accuracyIn = (table: string) =>
  `(SELECT accuracy FROM ${IN_BRIEF} WHERE number = ${table}.number AND ${COUNTS})`;

const accuracyAmong = (values: readonly number[]) => meanOf(values) / PARTS;

/** Null until the coach has judged one of the games. */
export function accuracyOf(db: Database, { where, parameters }: Selection): Accuracy | null {
  // SQLite returns each list as one string of whole numbers, far faster than rows.
  const sql = `
    SELECT json_group_array(ended_at), json_group_array(CAST(accuracy * ${PARTS} + 0.5 AS INTEGER))
    FROM (SELECT ended_at, accuracy FROM results CROSS JOIN ${IN_BRIEF} USING (number)
          WHERE ${where} AND ${PLAYED} AND ${COUNTS}
            AND typeof(ended_at) IN ('integer', 'real')
          ORDER BY ended_at, number)`;
  const lists = statement<string[]>(db, sql).raw().get(parameters) ?? [];
  const [times = [], values = []] = lists.map((list) => JSON.parse(list) as number[]);
  if (values.length === 0) return null;

  const length = Math.min(values.length, MAX_POINTS);
  const edge = (place: number) => Math.floor((place * values.length) / length);
  const points = Array.from({ length }, (_, place) => {
    const [start, end] = [edge(place), edge(place + 1)];
    return {
      from: times[start] ?? 0,
      to: times[end - 1] ?? 0,
      mean: accuracyAmong(values.slice(start, end)),
    };
  });
  return { games: values.length, mean: accuracyAmong(values), points };
}
