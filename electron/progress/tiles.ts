import type { Daily, DailyState } from '../../shared/daily.ts';
import { GAME_IDS, type GameId } from '../../shared/games/index.ts';
import type { TileStatus } from '../../shared/ipc.ts';
import { localDay } from '../../shared/record.ts';
import type { SavedGames } from '../play/saved-games.ts';
import type { ParlourRecord } from '../record/index.ts';

/** How each game stands, for its tile at Home. */
export function tileStatuses(record: ParlourRecord, saved: SavedGames): TileStatus[] {
  const now = Date.now();

  function stateOf(game: GameId, daily: Daily): DailyState {
    if (saved.isPlayingDaily(game, daily)) return 'playing';
    if (!record.hasDailyAttempt(game, localDay(now), daily)) return 'waiting';
    return record.dailyForm(game, now, daily).daily.assisted.today ? 'helped' : 'tried';
  }

  return GAME_IDS.map((game) => ({
    game,
    inProgress: saved.inProgress(game) !== null,
    daily: stateOf(game, 'daily'),
    longDaily: stateOf(game, 'long-daily'),
    standings: record.ifKnown(() => record.standings(game)),
    daysPlayed: record.dailyForm(game, now).daysPlayed.current,
  }));
}
