import type { GameId } from '../../shared/games/index.ts';
import { GAMES_NEEDED, type Learning } from '../../shared/habits.ts';
import { habitsIn } from '../games/coach/habits.ts';
import { ParlourRecord } from '../record/index.ts';
import { ratingsByDay } from './puzzles/rating.ts';

/** Habits are looked for in this many of the latest games. */
export const RECENT_GAMES = 20;
export const HABITS_NAMED = 3;

/** The latest first. */
export function recentGames(record: ParlourRecord, game: GameId) {
  return record.analysed(game, RECENT_GAMES).map((gameId) => ({
    gameId,
    judgements: record.currentAnalysis(gameId)?.judgements ?? [],
  }));
}

export function learningIn(record: ParlourRecord, game: GameId): Learning {
  const games = recentGames(record, game).map(({ judgements }) => judgements);
  return {
    games: games.length,
    habits: games.length < GAMES_NEEDED ? [] : habitsIn(games).slice(0, HABITS_NAMED),
    ratings: ratingsByDay(record.attempts(game)),
  };
}
