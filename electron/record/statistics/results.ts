import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import type { Level, Variant } from '../../../shared/contract.ts';
import { infoOf, type GameId } from '../../../shared/games/index.ts';
import { variantSchema, type Filter, type Outcome, type Standing } from '../../../shared/record.ts';
import type { Statistics } from '../../../shared/statistics.ts';
import { periodStart, startOf } from './calendar.ts';
import { statement } from '../store/statements.ts';
import type { Tallies } from '../store/games.ts';

export const PLAYED = `outcome IN ('won', 'lost')`;

/** The condition that picks a filter's results. */
export interface Selection {
  where: string;
  /** Narrows that to the games whose scores can be added up. */
  scored: string;
  /** A game that ended at `tomorrow` or later was played under a wrong clock. */
  parameters: Filter & { since: number; tomorrow: number; exceptId?: string };
}

/** Scores on another scale are left out, unless the record has no others. */
function scoredUnder({ game, variant }: Filter): string {
  const { otherScale } = infoOf(game);
  if (variant || !otherScale) return PLAYED;
  const isUsual = `NOT instr('+' || variant || '+', '+${otherScale}+')`;
  const usual = `SELECT 1 FROM results WHERE game = @game AND ${PLAYED} AND ${isUsual}`;
  return `${PLAYED} AND (${isUsual} OR NOT EXISTS (${usual}))`;
}

export function selectionOf(filter: Filter, now: number, exceptId?: string): Selection {
  const conditions = ['game = @game', 'ended_at >= @since'];
  if (filter.period !== 'all') conditions.push('ended_at < @tomorrow');
  if (filter.level) conditions.push('level = @level');
  if (filter.variant) conditions.push('variant = @variant');
  if (filter.unassisted) conditions.push('NOT assisted');
  if (filter.withoutGuests) conditions.push('NOT guests');
  if (exceptId) conditions.push('number != (SELECT number FROM games WHERE id = @exceptId)');
  const since = periodStart(filter.period, now);
  return {
    where: conditions.join(' AND '),
    scored: scoredUnder(filter),
    parameters: { ...filter, since, tomorrow: startOf('day', now, -1), exceptId },
  };
}

export interface Counts {
  played: number;
  won: number;
  abandoned: number;
  /** How many of the games played are in the sum. */
  scored: number;
  scoreSum: number;
}

/** Results that share an outcome, a level and a variant. */
export interface Kind {
  outcome: Outcome;
  level: Level | 'mixed' | null;
  variant: Variant;
  count: number;
  assisted: number;
  /** 1 if the selection counts their scores. */
  isScored: number;
  scoreSum: number;
}

/** The index holds the results in this grouping, so nothing has to be sorted. */
export function kindsOf(db: Database, { where, scored, parameters }: Selection): Kind[] {
  const sql = `
    SELECT outcome, level, variant, ${scored} AS isScored,
           count(*) AS count, total(assisted) AS assisted, total(score) AS scoreSum
    FROM results INDEXED BY results_by_kind WHERE ${where} GROUP BY outcome, level, variant`;
  const kinds = statement<Kind>(db, sql).all(parameters);
  return kinds.filter(({ outcome }) => outcome !== 'uncounted');
}

/** When the first counted game ended, or null if there is none up to today. */
export function firstEnding(db: Database, { where, parameters }: Selection): number | null {
  const sql = `SELECT ended_at FROM results
               WHERE ${where} AND outcome != 'uncounted' AND ended_at < @tomorrow
               ORDER BY ended_at LIMIT 1`;
  return statement<number>(db, sql).pluck().get(parameters) ?? null;
}

/** Counts the games that ended from `start` up to, but not including, `end`. */
export function countsBetween(
  db: Database,
  selection: Selection,
  start: number,
  end: number,
): Counts {
  const { where, scored, parameters } = selection;
  const sql = `
    SELECT total(${PLAYED}) AS played, total(outcome = 'won') AS won,
           total(outcome = 'abandoned') AS abandoned,
           total(${scored}) AS scored, total(score) FILTER (WHERE ${scored}) AS scoreSum
    FROM results WHERE ${where} AND ended_at < @end`;
  const since = Math.max(start, parameters.since);
  return statement(db, sql).get({ ...parameters, since, end }) as Counts;
}

/** The series that need every result. SQLite returns each as one string, far faster than rows. */
export function seriesOf(db: Database, { where, scored, parameters }: Selection) {
  const sql = `
    SELECT group_concat(outcome = 'won', ''),
           json_group_array(score) FILTER (WHERE ${scored}),
           group_concat(tallies) FILTER (WHERE ${PLAYED})
    FROM (SELECT outcome, variant, score, tallies FROM results
          WHERE ${where} AND outcome != 'uncounted' ORDER BY sequence, ended_at, number)`;
  const [wins, scores, tallies] = statement<(string | null)[]>(db, sql).raw().get(parameters) ?? [];
  return {
    /** In the order of play: a 1 for each win, and a 0 for each game lost or abandoned. */
    wins: wins ?? '',
    scores: JSON.parse(scores ?? '[]') as number[],
    /** Of each game played. Null where damage has taken them. */
    tallies: JSON.parse(`[${tallies ?? ''}]`) as Tallies[],
  };
}

/** One for the whole game, or one for each variant that is counted apart. */
export function standingsOf(db: Database, game: GameId): Standing[] {
  const sql = `SELECT count(*) FROM results
               WHERE game = @game AND outcome = @outcome AND (@variant IS NULL OR variant = @variant)`;
  return (infoOf(game).separateVariants ?? [null]).map((variant) => {
    const count = (outcome: Outcome) =>
      statement<number>(db, sql).pluck().get({ game, outcome, variant }) ?? 0;
    const won = count('won');
    return { variant, played: won + count('lost'), won };
  });
}

export function choicesIn(db: Database, game: GameId): Statistics['choices'] {
  const variants = statement(db, 'SELECT DISTINCT variant FROM results WHERE game = ?');
  const withGuests = statement(db, 'SELECT 1 FROM results WHERE game = ? AND guests');
  return {
    variants: variants
      .pluck()
      .all(game)
      .filter((one) => v.is(variantSchema, one))
      .sort(),
    hasGuests: withGuests.get(game) !== undefined,
  };
}

export function countEnded(db: Database): number {
  return statement<number>(db, 'SELECT count(*) FROM results').pluck().get() ?? 0;
}

/** The id of the ended game that was added last, if there is one. */
export function lastEnded(db: Database): string | undefined {
  const sql = 'SELECT id FROM games WHERE number = (SELECT max(number) FROM results)';
  return statement<string>(db, sql).pluck().get();
}
