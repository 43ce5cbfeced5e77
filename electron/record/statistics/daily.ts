import type { Database } from 'better-sqlite3';
import { LONG_DAILY_BASE, type Daily } from '../../../shared/daily.ts';
import type { GameId } from '../../../shared/games/index.ts';
import { ASSISTS } from '../../../shared/record.ts';
import type { DailyStreak } from '../../../shared/statistics.ts';
import { wordsIn } from '../store/games.ts';
import { PLAYED } from './results.ts';
import { statement } from '../store/statements.ts';

/** A game that was set aside as unreadable is no attempt, unless it had ended. */
const ATTEMPTS = `games LEFT JOIN results USING (number)
  WHERE games.game = @game AND (results.outcome IS NOT NULL OR NOT set_aside)
    AND iif(deal >= ${LONG_DAILY_BASE}, 'long-daily', 'daily') = @kind`;

export function hasDailyAttempt(db: Database, game: GameId, day: string, kind: Daily): boolean {
  const sql = `SELECT 1 FROM ${ATTEMPTS} AND daily = @day`;
  return statement(db, sql).get({ game, day, kind }) !== undefined;
}

export interface DailyAttempt {
  day: string;
  outcome: Exclude<DailyStreak['today'], 'unplayed'>;
  assisted: boolean;
}

/** The attempt at each daily deal that was begun first, on whichever computer. Oldest first. */
export function firstDailyAttempts(db: Database, game: GameId, kind: Daily): DailyAttempt[] {
  // A deal that was seen before came later, whatever the clock said.
  // After a merge, the earlier game of a deal may be one that this attempt's computer never saw.
  const sql = `
    SELECT daily AS day, marks,
           CASE WHEN marks LIKE '%seen%' OR EXISTS (
                  SELECT 1 FROM games
                  WHERE game = attempt.game AND deal = attempt.deal
                    AND started_at < attempt.started_at AND marks NOT LIKE '%seen%'
                ) THEN 'rehearsed'
                WHEN outcome = 'uncounted' THEN iif(marks LIKE '%demo%', 'abandoned', 'unbegun')
                ELSE coalesce(outcome, 'playing') END AS outcome
    FROM (SELECT games.game, deal, daily, marks, started_at, outcome,
                 row_number() OVER (PARTITION BY daily
                                    ORDER BY marks LIKE '%seen%', started_at, id) AS turn
          FROM ${ATTEMPTS} AND daily IS NOT NULL) AS attempt
    WHERE turn = 1 ORDER BY daily`;
  const rows = statement<Omit<DailyAttempt, 'assisted'> & { marks: string }>(db, sql).all({
    game,
    kind,
  });
  return rows.map(({ marks, ...attempt }) => ({
    ...attempt,
    assisted: ASSISTS.some((flag) => wordsIn(marks).includes(flag)),
  }));
}

/** The days whose deal was won or lost, at any attempt. Oldest first. */
export function daysFinished(db: Database, game: GameId, kind: Daily): string[] {
  const sql = `SELECT DISTINCT daily FROM ${ATTEMPTS} AND daily IS NOT NULL AND ${PLAYED} ORDER BY daily`;
  return statement<string>(db, sql).pluck().all({ game, kind });
}
