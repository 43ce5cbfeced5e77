// Where games stand or ended, without their moves.
import type { Database } from 'better-sqlite3';
import type { Variant } from '../../shared/contract.ts';
import type { GameId } from '../../shared/games/index.ts';
import { splitMarks } from './games.ts';
import { parseTallies, type Tallies } from './results.ts';
import { parseColumn, statement, type Row } from './statements.ts';

export interface LastPosition {
  id: string;
  marks: string[];
  /** Null if it is unreadable. */
  state: unknown;
  /** Null while the game is in progress. */
  tallies: Tallies;
}

function positionIn({ id, marks, state, tallies }: Row): LastPosition {
  return {
    id: String(id),
    marks: splitMarks(marks),
    state: parseColumn(state),
    tallies: tallies === null ? null : (parseTallies(String(tallies)) ?? {}),
  };
}

/** Of a variant's ended games, and of any game in progress. */
export function lastPositions(db: Database, game: GameId, variant: Variant): LastPosition[] {
  const sql = `
    SELECT id, marks, state, tallies FROM results CROSS JOIN games USING (number)
    WHERE results.game = @game AND variant = @variant
    UNION ALL
    SELECT id, marks, state, NULL FROM games WHERE game = @game AND ended = 0 AND set_aside = 0`;
  return statement<Row>(db, sql).all({ game, variant }).map(positionIn);
}

export function lastPosition(db: Database, id: string): LastPosition | null {
  const sql = `SELECT id, marks, state, tallies FROM games LEFT JOIN results USING (number)
               WHERE id = ?`;
  const row = statement<Row>(db, sql).get(id);
  return row ? positionIn(row) : null;
}
