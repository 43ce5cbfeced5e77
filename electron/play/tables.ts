import { isDaily } from '../../shared/daily.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Reply } from '../../shared/ipc.ts';
import { isWatched } from '../../shared/seats.ts';
import type { Answer, InTheWay, NewGameRequest } from '../../shared/table.ts';
import type { GameInPlay } from './game-in-play.ts';
import { refuse } from './refusals.ts';
import { resumeGame } from './resume.ts';
import { SavedGames } from './saved-games.ts';
import type { Services, WayBack } from './services.ts';
import { Table } from './table.ts';

/** The ways to a table: a new deal, a saved game, or Endless after a win. */
export class Tables {
  readonly saved: SavedGames;
  private readonly services: Services;

  constructor(services: Services) {
    this.services = services;
    this.saved = new SavedGames(services.record);
  }

  /** Null unless a table is on screen. */
  get current(): Table | null {
    const { owner } = this.services.router;
    return owner instanceof Table ? owner : null;
  }

  open(inPlay: GameInPlay, back?: WayBack): void {
    const { services, saved } = this;
    const startEndless = (id: string) => this.startEndless(id);
    services.router.go(new Table(inPlay, { ...services, saved, startEndless }), back);
  }

  /** Opens the table that the record was left at, and says whether there was one. */
  reopen(): boolean {
    this.saved.forget();
    const inPlay = this.saved.unseenEnding() ?? this.saved.lastSeated();
    if (inPlay) this.open(inPlay);
    return inPlay !== null;
  }

  resume(game: GameId): Answer {
    const inPlay = this.saved.inProgress(game);
    if (!inPlay) return refuse('no-game');
    this.services.settings.change({ lastGame: game });
    this.open(inPlay);
    return null;
  }

  /** The game that this request would end, unless it is only being watched. */
  inTheWayOf(request: NewGameRequest): InTheWay | null {
    const inPlay = this.saved.inProgress(request.game);
    if (!inPlay || isWatched(inPlay.header.seats) || this.resumesDaily(request)) return null;
    const { id, daily } = inPlay.header;
    return { id, counts: inPlay.counts, daily: daily !== null, glance: inPlay.glance };
  }

  deal(request: NewGameRequest): Answer {
    const { game, options, level } = request;
    if (this.resumesDaily(request)) return this.resume(game);
    const inPlay = this.saved.deal(request);
    if (!inPlay) return refuse('invalid-options');

    const { settings } = this.services;
    const chosen = isDaily(request.deal) || request.seats ? {} : { [game]: { options, level } };
    settings.change({ lastGame: game, setUps: { ...settings.current.setUps, ...chosen } });
    this.open(inPlay);
    return null;
  }

  /** Plays on from a win, on the table or in the history. It never costs a game in progress. */
  startEndless(id: string): Answer {
    const stored = this.services.record.find(id);
    const won = stored && resumeGame(stored);
    if (!won) return refuse('unreadable-game');
    if (this.saved.inProgress(won.header.game)) return refuse('game-in-progress');
    const inPlay = this.saved.startEndless(won);
    if (!inPlay) return refuse('no-endless');
    this.open(inPlay);
    return null;
  }

  score(game: GameId): Reply<'score'> {
    const seated = this.current?.inPlay;
    const inPlay = seated?.header.game === game ? seated : this.saved.inProgress(game);
    const { record } = this.services;
    const highScore = record.ifKnown(() => record.highScore(game));
    return { highScore, view: inPlay?.shownView ?? null };
  }

  private resumesDaily({ game, deal }: NewGameRequest): boolean {
    return isDaily(deal) && this.saved.isPlayingDaily(game, deal);
  }
}
