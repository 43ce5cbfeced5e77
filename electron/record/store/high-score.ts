import type { Database } from 'better-sqlite3';
import type { GameId } from '../../../shared/games/index.ts';
import { sum } from '../../../shared/sums.ts';
import { readRows } from './checksums.ts';
import { readSetting } from './settings.ts';

/** The setting that holds when a game's high score was last reset. */
export const resetKey = (game: GameId) => `scoreReset.${game}`;

export function lastReset(db: Database, game: GameId): number {
  const time = readSetting(db, resetKey(game));
  return typeof time === 'number' ? time : 0;
}

/** When each hand was scored, and its points. */
function handsOf(db: Database, game: GameId): [time: number, points: number][] {
  return readRows(db, 'credits WHERE game = ?', game).flatMap(({ hands }) =>
    JSON.parse(String(hands)),
  );
}

/** The sum of the hands scored since the last reset. */
export function highScoreOf(db: Database, game: GameId): number {
  const reset = lastReset(db, game);
  return sum(handsOf(db, game).map(([time, points]) => (time > reset ? points : 0)));
}

/** When the latest hand was scored. */
export function lastHandTime(db: Database, game: GameId): number {
  return handsOf(db, game).reduce((latest, [time]) => Math.max(latest, time), 0);
}
