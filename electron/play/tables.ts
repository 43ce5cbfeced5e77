import { isDaily, dailyNumber } from '../../shared/daily.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Reply } from '../../shared/ipc.ts';
import { localDay } from '../../shared/record.ts';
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

  resume(inPlay: GameInPlay | null): Answer {
    if (!inPlay) return refuse('no-game');
    this.services.settings.change({ lastGame: inPlay.header.game });
    this.open(inPlay);
    return null;
  }

  /** The game that this request would end, unless it is only being watched. */
  inTheWayOf({ game, deal }: NewGameRequest): InTheWay | null {
    const inPlay = isDaily(deal) ? null : this.saved.inProgress({ game, dailyDeal: null });
    if (!inPlay || isWatched(inPlay.header.seats)) return null;
    return { id: inPlay.header.id, counts: inPlay.counts };
  }

  /** A daily deal that is in progress is taken up again. */
  deal(request: NewGameRequest): Answer {
    const { game, options, level, deal, day = localDay(Date.now()) } = request;
    const begun =
      isDaily(deal) && this.saved.inProgress({ game, dailyDeal: dailyNumber(deal, day) });
    if (begun) return this.resume(begun);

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
    const slot = { game: won.header.game, dailyDeal: null };
    if (this.saved.inProgress(slot)) return refuse('game-in-progress');
    const inPlay = this.saved.startEndless(won);
    if (!inPlay) return refuse('no-endless');
    this.open(inPlay);
    return null;
  }

  score(game: GameId): Reply<'score'> {
    const seated = this.current?.inPlay;
    const inPlay = seated?.header.game === game ? seated : this.saved.toContinue(game);
    const { record } = this.services;
    const highScore = record.ifKnown(() => record.highScore(game));
    return { highScore, view: inPlay?.shownView ?? null };
  }
}
