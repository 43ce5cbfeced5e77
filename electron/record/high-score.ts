import type { Database } from 'better-sqlite3';
import type { GameId } from '../../shared/games/index.ts';
import { readSetting } from './settings.ts';
import { statement } from './statements.ts';

/** The setting that holds when a game's high score was last reset. */
export const resetKey = (game: GameId) => `scoreReset.${game}`;

export function lastReset(db: Database, game: GameId): number {
  const time = readSetting(db, resetKey(game));
  return typeof time === 'number' ? time : 0;
}

const HANDS = `credits, json_each(iif(json_valid(hands), hands, '[]')) WHERE game = ?`;

/** The sum of the hands scored since the last reset. */
export function highScoreOf(db: Database, game: GameId): number {
  const sql = `SELECT total(value ->> 1) FROM ${HANDS} AND value ->> 0 > ?`;
  return statement<number>(db, sql).pluck().get(game, lastReset(db, game)) ?? 0;
}

/** When the latest hand was scored. */
export function lastCredit(db: Database, game: GameId): number {
  return statement<number>(db, `SELECT max(value ->> 0) FROM ${HANDS}`).pluck().get(game) ?? 0;
}
