import type { Database } from 'better-sqlite3';
import { COACH_VERSION, type Analysis } from '../../shared/analysis.ts';
import type { Variant } from '../../shared/contract.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Guest } from '../../shared/people.ts';
import type { Filter, HistoryPage, Standing } from '../../shared/record.ts';
import type { Statistics } from '../../shared/statistics.ts';
import { fairGames, highestTally, rivalsBeaten, type FairGame } from './statistics/achievements.ts';
import {
  analysedIn,
  badMovesIn,
  readAnalysis,
  unanalysedIn,
  type BadMoveAt,
} from './store/analyses.ts';
import { attemptsIn, type Attempt } from './store/attempts.ts';
import { checkResults } from './safety/checks.ts';
import { dailyGames, type DailyGame } from './statistics/daily.ts';
import { hasDeal, latestDaily } from './store/games.ts';
import { guestsIn } from './store/guests.ts';
import { highScoreOf, lastReset } from './store/high-score.ts';
import { historyPage } from './statistics/history.ts';
import { lastPosition, lastPositions, type LastPosition } from './store/positions.ts';
import { standingsOf } from './statistics/results.ts';
import { readSetting } from './store/settings.ts';
import { statisticsOf } from './statistics/statistics.ts';

/** What can be asked of the record without changing it. */
export abstract class RecordQueries {
  protected abstract read<T>(query: (db: Database) => T): T;

  /** For a query that adds up results. */
  protected readResults<T>(query: (db: Database) => T): T {
    return this.read((db) => {
      checkResults(db);
      return query(db);
    });
  }

  hasSeenDeal(game: GameId, deal: number): boolean {
    return this.read((db) => hasDeal(db, game, deal));
  }

  /** Undefined until it has been saved. */
  setting(key: string): unknown {
    return this.read((db) => readSetting(db, key));
  }

  /** By name. After a merge, two may have the same one. */
  guests(): Guest[] {
    return this.read(guestsIn);
  }

  /** By whichever version of the coach judged the game last, with its numbers to four decimals. */
  analysisOf(gameId: string): Analysis | null {
    return this.read((db) => readAnalysis(db, gameId));
  }

  /** Null if only an older coach has judged it, whose reasons may have no messages. */
  currentAnalysis(gameId: string): Analysis | null {
    const analysis = this.analysisOf(gameId);
    return analysis?.version === COACH_VERSION ? analysis : null;
  }

  /** The owner's latest games in which the current coach found something to judge. */
  analysed(game: GameId, limit: number): string[] {
    return this.read((db) => analysedIn(db, game, limit));
  }

  /** Newest first. */
  unanalysed(version: number, limit: number): string[] {
    return this.read((db) => unanalysedIn(db, version, limit));
  }

  /** The owner's mistakes and blunders, the latest game's first. */
  badMoves(game: GameId): BadMoveAt[] {
    return this.read((db) => badMovesIn(db, game));
  }

  /** At puzzles. Oldest first. */
  attempts(game?: GameId): Attempt[] {
    return this.read((db) => attemptsIn(db, game));
  }

  standings(game: GameId): Standing[] {
    return this.read((db) => standingsOf(db, game));
  }

  highScore(game: GameId): number {
    return this.read((db) => highScoreOf(db, game));
  }

  /** The time to give a hand that is scored now: after the last reset, whatever the clock says. */
  handTime(game: GameId, now: number): number {
    return Math.max(now, this.read((db) => lastReset(db, game)) + 1);
  }

  dailyGames(game: GameId): DailyGame[] {
    return this.read((db) => dailyGames(db, game));
  }

  /** The deal of a daily game in progress that was begun after any other game of its kind had ended. */
  latestDaily(game: GameId): number | null {
    return this.read((db) => latestDaily(db, game));
  }

  fairGames(): FairGame[] {
    return this.readResults(fairGames);
  }

  highestTally(game: GameId, tally: string): number {
    return this.read((db) => highestTally(db, game, tally));
  }

  rivalsBeaten(game: GameId, variant: Variant) {
    return this.read((db) => rivalsBeaten(db, game, variant));
  }

  lastPositions(game: GameId, variant: Variant): LastPosition[] {
    return this.read((db) => lastPositions(db, game, variant));
  }

  lastPosition(id: string): LastPosition | null {
    return this.read((db) => lastPosition(db, id));
  }

  statistics(filter: Filter, now: number): Statistics {
    return this.readResults((db) => statisticsOf(db, filter, now));
  }

  /** Newest first. Pages count from 0. */
  history(filter: Filter, now: number, page: number): HistoryPage {
    return this.readResults((db) => historyPage(db, filter, now, page));
  }
}
