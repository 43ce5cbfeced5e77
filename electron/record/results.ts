import type { Database } from 'better-sqlite3';
import type { Level } from '../../shared/contract.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Filter, Outcome, Standing } from '../../shared/record.ts';
import { periodStart } from './calendar.ts';
import { statement } from './statements.ts';

type Counted = Exclude<Outcome, 'uncounted'>;
export type Tallies = Record<string, unknown> | null;

const PLAYED = `outcome IN ('won', 'lost')`;

/** The condition that picks a filter's results. */
export interface Selection {
  where: string;
  parameters: { game: GameId; level: Level | null; since: number };
}

export function selectionOf(filter: Filter, now: number): Selection {
  const conditions = ['game = @game', 'ended_at >= @since'];
  if (filter.level) conditions.push('level = @level');
  if (filter.unassisted) conditions.push('NOT assisted');
  return {
    where: conditions.join(' AND '),
    parameters: { game: filter.game, level: filter.level, since: periodStart(filter.period, now) },
  };
}

export interface Counts {
  played: number;
  won: number;
  abandoned: number;
  /** Over the games played. */
  scoreSum: number;
}

/** Results that share an outcome, a level and a variant. */
export interface Kind {
  outcome: Outcome;
  level: Level | null;
  variant: string;
  count: number;
  assisted: number;
  scoreSum: number;
}

/** The index holds the results in this grouping, so nothing has to be sorted. */
export function kindsOf(db: Database, { where, parameters }: Selection): Kind[] {
  const sql = `
    SELECT outcome, level, variant,
           count(*) AS count, total(assisted) AS assisted, total(score) AS scoreSum
    FROM results INDEXED BY results_by_kind WHERE ${where} GROUP BY outcome, level, variant`;
  const kinds = statement<Kind>(db, sql).all(parameters);
  return kinds.filter(({ outcome }) => outcome !== 'uncounted');
}

/** When the first and the last counted game ended, or null if there is none. */
export function spanOf(db: Database, { where, parameters }: Selection) {
  const [first, last] = ['ASC', 'DESC'].map((direction) => {
    const sql = `SELECT ended_at FROM results WHERE ${where} AND outcome != 'uncounted'
                 ORDER BY ended_at ${direction} LIMIT 1`;
    return statement<number>(db, sql).pluck().get(parameters);
  });
  return first === undefined || last === undefined ? null : { first, last };
}

/** Counts the games that ended from `start` up to, but not including, `end`. */
export function countsBetween(
  db: Database,
  selection: Selection,
  start: number,
  end: number,
): Counts {
  const { where, parameters } = selection;
  const sql = `
    SELECT total(${PLAYED}) AS played, total(outcome = 'won') AS won,
           total(outcome = 'abandoned') AS abandoned,
           total(score) FILTER (WHERE ${PLAYED}) AS scoreSum
    FROM results WHERE ${where} AND ended_at < @end`;
  const since = Math.max(start, parameters.since);
  return statement(db, sql).get({ ...parameters, since, end }) as Counts;
}

export function parseTallies(json: string): Tallies {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

function parseAllTallies(lines: string): Tallies[] {
  try {
    return JSON.parse(`[${lines.replaceAll('\n', ',')}]`);
  } catch {
    // One unreadable row must not take the others with it.
    return lines.split('\n').map(parseTallies);
  }
}

/** What needs every result looked at. Each comes over as one text: far quicker than row by row. */
export function seriesOf(db: Database, { where, parameters }: Selection) {
  const sql = `
    SELECT group_concat(outcome = 'won', ''),
           json_group_array(score) FILTER (WHERE ${PLAYED}),
           group_concat(tallies, char(10)) FILTER (WHERE ${PLAYED})
    FROM (SELECT outcome, score, tallies FROM results WHERE ${where} AND outcome != 'uncounted'
          ORDER BY ended_at, number)`;
  const [wins, scores, tallies] = statement<(string | null)[]>(db, sql).raw().get(parameters) ?? [];
  return {
    /** Oldest first: a 1 for each win, and a 0 for each game lost or abandoned. */
    wins: wins ?? '',
    scores: (JSON.parse(scores ?? '[]') as number[]).filter(Number.isFinite),
    tallies: parseAllTallies(tallies ?? ''),
  };
}

export function standingOf(db: Database, game: GameId): Standing {
  const sql = 'SELECT count(*) FROM results WHERE game = ? AND outcome = ?';
  const count = statement<number>(db, sql).pluck();
  const won = count.get(game, 'won') ?? 0;
  return { played: won + (count.get(game, 'lost') ?? 0), won };
}

/** A game that was set aside as unreadable is no attempt, unless it had ended. */
const ATTEMPTS = `games LEFT JOIN results USING (number)
  WHERE games.game = ? AND (results.outcome IS NOT NULL OR NOT set_aside)`;

export function hasDailyAttempt(db: Database, game: GameId, day: string): boolean {
  return statement(db, `SELECT 1 FROM ${ATTEMPTS} AND daily = ?`).get(game, day) !== undefined;
}

export interface DailyAttempt {
  day: string;
  outcome: Counted | 'playing';
}

/** The first attempt at each daily deal, oldest first. Handing it to the demo abandons it. */
export function firstDailyAttempts(db: Database, game: GameId): DailyAttempt[] {
  // Beside min(), SQLite takes the other columns from the row that holds the minimum.
  const sql = `
    SELECT daily AS day, min(number),
           iif(outcome = 'uncounted', 'abandoned', coalesce(outcome, 'playing')) AS outcome
    FROM ${ATTEMPTS} AND daily IS NOT NULL
    GROUP BY daily ORDER BY daily`;
  return statement<DailyAttempt>(db, sql).all(game);
}
