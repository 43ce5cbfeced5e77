import { dailyNumber, isDaily, type Daily, type DailyState } from '../../shared/daily.ts';
import { GAME_IDS, type GameId } from '../../shared/games/index.ts';
import type { TileStatus } from '../../shared/ipc.ts';
import { localDay } from '../../shared/record.ts';
import { isWatched } from '../../shared/seats.ts';
import type { InTheWay, NewGameRequest } from '../../shared/table.ts';
import type { ParlourRecord } from '../record/index.ts';
import type { SavedGames } from '../play/saved-games.ts';

/** How each game stands before the player sits down to it. */
export class Lobby {
  private readonly record: ParlourRecord;
  private readonly saved: SavedGames;

  constructor(record: ParlourRecord, saved: SavedGames) {
    this.record = record;
    this.saved = saved;
  }

  tiles(): TileStatus[] {
    return GAME_IDS.map((game) => ({
      game,
      inProgress: this.saved.inProgress(game) !== null,
      daily: this.stateOf(game, 'daily'),
      longDaily: this.stateOf(game, 'long-daily'),
      standings: this.record.ifKnown(() => this.record.standings(game)),
      daysPlayed: this.record.dailyForm(game, Date.now()).daysPlayed.current,
    }));
  }

  /** The game that this request would end, unless it is only being watched. */
  inTheWayOf(request: NewGameRequest): InTheWay | null {
    const inPlay = this.saved.inProgress(request.game);
    if (!inPlay || isWatched(inPlay.header.seats) || this.resumesDaily(request)) return null;
    const { id, daily } = inPlay.header;
    return { id, counts: inPlay.counts, daily: daily !== null, glance: inPlay.glance };
  }

  resumesDaily({ game, deal }: NewGameRequest): boolean {
    return isDaily(deal) && this.stateOf(game, deal) === 'playing';
  }

  private stateOf(game: GameId, daily: Daily): DailyState {
    const today = localDay(Date.now());
    const header = this.saved.inProgress(game)?.header;
    if (header?.daily === today && header.deal === dailyNumber(daily, today)) return 'playing';
    if (!this.record.hasDailyAttempt(game, today, daily)) return 'waiting';
    return this.record.dailyForm(game, Date.now(), daily).daily.assisted.today ? 'helped' : 'tried';
  }
}
