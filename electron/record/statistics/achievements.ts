// The results that ladders and medals are worked out from.

import type { Database } from 'better-sqlite3';
import type { Level, Variant } from '../../../shared/contract.ts';
import type { GameId } from '../../../shared/games/index.ts';
import type { Opponents } from '../../../shared/record.ts';
import type { Gist } from '../../games/coach/habits.ts';
import { IN_BRIEF } from '../store/analyses.ts';
import { parseTallies, type Tallies } from '../store/games.ts';
import { parseColumn, statement, type Row } from '../store/statements.ts';
import { PLAYED } from './results.ts';

const WITHOUT_CHEATS = `(NOT assisted OR
  (SELECT marks FROM games WHERE number = results.number) NOT LIKE '%cheats%')`;

/** A game that was won or lost without cheats. */
export interface FairGame {
  game: GameId;
  won: boolean;
  level: Level | 'mixed' | null;
  assisted: boolean;
  tallies: Tallies;
  /** These two are null until the coach has judged it. */
  accuracy: number | null;
  gist: Gist | null;
}

/** In the order of play. */
export function fairGames(db: Database): FairGame[] {
  const sql = `
    SELECT game, outcome, level, assisted, tallies, accuracy, gist
    FROM results LEFT JOIN ${IN_BRIEF} USING (number)
    WHERE ${PLAYED} AND ${WITHOUT_CHEATS} ORDER BY sequence, number`;
  return statement<Row & Pick<FairGame, 'game' | 'level' | 'accuracy'>>(db, sql)
    .all()
    .map(({ game, outcome, level, assisted, tallies, accuracy, gist }) => ({
      game,
      won: outcome === 'won',
      level,
      assisted: Boolean(assisted),
      tallies: parseTallies(String(tallies)),
      accuracy,
      gist: parseColumn(gist) as Gist | null,
    }));
}

/** The highest of a tally among the wins without cheats, or 0. */
export function highestTally(db: Database, game: GameId, tally: string): number {
  const sql = `SELECT max(tallies ->> ?) FROM results
               WHERE game = ? AND outcome = 'won' AND json_valid(tallies) AND ${WITHOUT_CHEATS}`;
  return statement<number | null>(db, sql).pluck().get(tally, game) ?? 0;
}

/** Each set of rivals that has been beaten without help, with the best accuracy in such a win. */
export function rivalsBeaten(db: Database, game: GameId, variant: Variant) {
  const sql = `
    SELECT meetings, max(accuracy) AS accuracy FROM results LEFT JOIN ${IN_BRIEF} USING (number)
    WHERE game = ? AND outcome = 'won' AND variant = ? AND NOT assisted GROUP BY meetings`;
  return statement<{ meetings: unknown; accuracy: number | null }>(db, sql)
    .all(game, variant)
    .map(({ meetings, accuracy }) => {
      const rivals = (parseColumn(meetings) as Opponents | null) ?? [];
      return { rivals: rivals.map(([key]) => key), accuracy };
    });
}
