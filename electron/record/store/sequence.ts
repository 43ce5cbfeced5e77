// The order of play. A result's key is the time that it ended, unless that would run backwards.
import type { Database } from 'better-sqlite3';
import type { GameId } from '../../../shared/games/index.ts';
import { readRows } from './checksums.ts';
import type { StoredGame } from './games.ts';

interface Place {
  sequence: number;
  endedAt: number;
}

function lastPlace(db: Database, game: GameId): Place | undefined {
  const [row] = readRows(db, 'results WHERE game = ? ORDER BY sequence DESC LIMIT 1', game);
  return row && { sequence: Number(row.sequence), endedAt: Number(row.ended_at) };
}

/** Keys that are ahead of the clock still move on with it, so two computers' games interleave. */
function keyAfter(last: Place | undefined, endedAt: number): number {
  if (!last || last.sequence < endedAt) return endedAt;
  return last.sequence + Math.max(1, endedAt - last.endedAt);
}

/** For games that are saved in this order. Null for one that has not ended. */
export function sequencesFor(db: Database, games: readonly StoredGame[]): (number | null)[] {
  const latest = new Map<GameId, Place>();
  return games.map(({ game, ending }) => {
    if (!ending) return null;
    const sequence = keyAfter(latest.get(game) ?? lastPlace(db, game), ending.endedAt);
    latest.set(game, { sequence, endedAt: ending.endedAt });
    return sequence;
  });
}
