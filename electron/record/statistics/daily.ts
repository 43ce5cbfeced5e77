import type { Database } from 'better-sqlite3';
import { LONG_DAILY_BASE, type Daily } from '../../../shared/daily.ts';
import type { GameId } from '../../../shared/games/index.ts';
import { ASSISTS, type Outcome } from '../../../shared/record.ts';
import type { DailyStreak } from '../../../shared/statistics.ts';
import { wordsIn } from '../store/games.ts';
import { statement } from '../store/statements.ts';

/** A game that was set aside as unreadable is no attempt, unless it had ended. */
const ATTEMPTS = `games LEFT JOIN results USING (number)
  WHERE games.game = @game AND daily IS NOT NULL AND (results.outcome IS NOT NULL OR NOT set_aside)`;

const OF_KIND = `iif(deal >= ${LONG_DAILY_BASE}, 'long-daily', 'daily') = @kind`;

/** One game at a daily deal. Its outcome is null while it is in progress. */
export interface DailyGame {
  day: string;
  deal: number;
  outcome: Outcome | null;
  isLate: boolean;
}

export function dailyGames(db: Database, game: GameId): DailyGame[] {
  const sql = `SELECT daily AS day, deal, outcome, marks FROM ${ATTEMPTS}`;
  return statement<Omit<DailyGame, 'isLate'> & { marks: string }>(db, sql)
    .all({ game })
    .map(({ marks, ...one }) => ({ ...one, isLate: wordsIn(marks).includes('late') }));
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
                                    ORDER BY marks LIKE '%seen%', started_at, marks LIKE '%demo%', id) AS turn
          FROM ${ATTEMPTS} AND ${OF_KIND} AND marks NOT LIKE '%late%') AS attempt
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
