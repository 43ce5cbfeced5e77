// Where games stand or ended.
import type { Database } from 'better-sqlite3';
import type { Variant } from '../../../shared/contract.ts';
import type { GameId } from '../../../shared/games/index.ts';
import { readRows } from './checksums.ts';
import { parseTallies, resultIn, rowById, rowsInProgress, wordsIn, type Tallies } from './games.ts';
import { parseColumn, type Row } from './statements.ts';

export interface LastPosition {
  id: string;
  flags: string[];
  /** Null if only its result is left. */
  state: unknown;
  /** Null while the game is in progress. */
  tallies: Tallies;
  feats: string[];
}

function positionIn(row: Row): LastPosition {
  const result = resultIn(row);
  return {
    id: String(row.id),
    flags: wordsIn(row.marks),
    state: parseColumn(row.state),
    tallies: result && (parseTallies(String(result.tallies)) ?? {}),
    feats: wordsIn(result?.feats),
  };
}

/** Of a variant's ended games, and of any game in progress. */
export function lastPositions(db: Database, game: GameId, variant: Variant): LastPosition[] {
  const from = 'games WHERE number IN (SELECT number FROM results WHERE game = ? AND variant = ?)';
  return [...readRows(db, from, game, variant), ...rowsInProgress(db, game)].map(positionIn);
}

export function lastPosition(db: Database, id: string): LastPosition | null {
  const row = rowById(db, id);
  return row ? positionIn(row) : null;
}
