// The coach's verdicts on ended games. Each is kept under its game's row number.
import type { Database } from 'better-sqlite3';
import { COACH_VERSION, type Analysis } from '../../../shared/analysis.ts';
import { GAME_IDS, type GameId } from '../../../shared/games/index.ts';
import { isAtLeast } from '../../../shared/grades.ts';
import { gistOf } from '../../games/coach/habits.ts';
import { readRows, writeRow } from './checksums.ts';
import { pack, unpack } from './packing.ts';
import { parseColumn, statement, type Row } from './statements.ts';
import type { Write } from './write.ts';

/** Every column but the judgements, which are far the largest. */
export const IN_BRIEF = 'analyses INDEXED BY analyses_in_brief';

/** Bad moves come from this many of the latest games that have any. */
const GAMES_SEARCHED = 1000;

/** A mistake or a blunder of the owner's. */
export interface BadMoveAt {
  gameId: string;
  position: number;
}

function rowOf(db: Database, id: unknown): Row | undefined {
  return readRows(db, 'analyses WHERE number = (SELECT number FROM games WHERE id = ?)', id)[0];
}

/** Throws if the analysis could not be read back. It never displaces a newer coach's. */
export function analysisWrite(id: string, analysis: Analysis): Write {
  const packed = pack(analysis);
  const { version, accuracy, judgements } = analysis;
  const faults = judgements.filter(({ grade }) => isAtLeast(grade, 'mistake'));
  const positions = faults.map(({ position }) => position);
  const gist = JSON.stringify(gistOf(judgements));
  const row = { version, accuracy, faults: JSON.stringify(positions), gist, packed };
  return {
    key: `analysis ${id}`,
    isDerived: true,
    isMinor: true,
    apply(db) {
      const number = statement(db, 'SELECT number FROM games WHERE id = ? AND ended')
        .pluck()
        .get(id);
      const isOlder = version < Number(rowOf(db, id)?.version);
      if (number !== undefined && !isOlder) writeRow(db, 'analyses', { ...row, number });
    },
  };
}

export function readAnalysis(db: Database, id: string): Analysis | null {
  return unpack(rowOf(db, id)?.packed);
}

/** The owner's won and lost games that no coach of this version or later has judged. */
export function unanalysedIn(db: Database, version: number, limit: number): string[] {
  const sql = `
    SELECT id, ended_at AS time FROM results CROSS JOIN games USING (number)
    WHERE results.game = @game AND outcome IN ('won', 'lost') AND NOT set_aside
      AND NOT EXISTS (SELECT 1 FROM ${IN_BRIEF} WHERE number = results.number
                      AND version >= @version)
    ORDER BY ended_at DESC, results.number DESC LIMIT @limit`;
  const latest = statement<{ id: string; time: number }>(db, sql);
  return GAME_IDS.flatMap((game) => latest.all({ game, version, limit }))
    .sort((a, b) => b.time - a.time)
    .slice(0, limit)
    .map(({ id }) => id);
}

export function analysedIn(db: Database, game: GameId, limit: number): string[] {
  const sql = `
    SELECT id FROM results CROSS JOIN ${IN_BRIEF} USING (number) CROSS JOIN games USING (number)
    WHERE results.game = ? AND outcome != 'uncounted' AND NOT set_aside
      AND version = ${COACH_VERSION} AND accuracy IS NOT NULL
    ORDER BY ended_at DESC, results.number DESC LIMIT ?`;
  return statement<string>(db, sql).pluck().all(game, limit);
}

export function badMovesIn(db: Database, game: GameId): BadMoveAt[] {
  const sql = `
    SELECT id, faults FROM ${IN_BRIEF} CROSS JOIN results USING (number) CROSS JOIN games USING (number)
    WHERE faults != '[]' AND results.game = ? AND outcome != 'uncounted' AND NOT set_aside
    ORDER BY analyses.number DESC LIMIT ${GAMES_SEARCHED}`;
  return statement<Row>(db, sql)
    .all(game)
    .flatMap(({ id, faults }) => {
      const positions = [parseColumn(faults)].flat().filter(Number.isSafeInteger);
      return positions.map((position) => ({ gameId: String(id), position: Number(position) }));
    });
}

export function dropAnalysis(db: Database, number: unknown): void {
  statement(db, 'DELETE FROM analyses WHERE number = ?').run(number);
}

/** A later game could be given the number of one that is gone. */
export function dropStrayAnalyses(db: Database): void {
  db.exec('DELETE FROM analyses WHERE number NOT IN (SELECT number FROM results)');
}

/** The newer coach's holds. The bytes settle a tie, so that the order of merging cannot matter. */
function supersedes(other: Buffer, own: Buffer | null): boolean {
  if (own instanceof Buffer && own.equals(other)) return false;
  const [theirs, ours] = [unpack(other), unpack(own)];
  if (!theirs || !ours || !own) return theirs !== null;
  return (theirs.version - ours.version || other.compare(own)) > 0;
}

/** Takes the analyses of games that the record has with the very same moves. */
export function mergeAnalyses(db: Database, source: Database): void {
  const theirs = statement<Row & { packed: Buffer }>(
    source,
    `SELECT id, moves, version, accuracy, faults, gist, packed FROM analyses JOIN games USING (number)`,
  );
  const ours = statement<{ number: number; packed: Buffer | null }>(
    db,
    'SELECT number, packed FROM games LEFT JOIN analyses USING (number) WHERE id = ? AND moves = ?',
  );
  for (const row of theirs.iterate()) {
    const own = ours.get(row.id, row.moves);
    if (own && supersedes(row.packed, own.packed)) {
      writeRow(db, 'analyses', { ...row, number: own.number });
    }
  }
}
