import type { Worker } from 'node:worker_threads';
import type { ActReply, ActRequest } from '../../shared/actions.ts';
import { isDaily } from '../../shared/daily.ts';
import { GAME_IDS, type GameId } from '../../shared/games/index.ts';
import { NO_SCREEN, type AppState, type Reply } from '../../shared/ipc.ts';
import type { Notice } from '../../shared/notices.ts';
import type { Settings } from '../../shared/settings.ts';
import { requestLike, type Answer, type NewGameRequest } from '../../shared/table.ts';
import { rulesOf } from '../games/index.ts';
import type { ParlourRecord } from '../record/index.ts';
import { Analyst } from '../learn/analyst.ts';
import { BotWorker } from '../background/pool.ts';
import { ExpertResults } from '../progress/expert-results.ts';
import type { GameInPlay } from '../play/game-in-play.ts';
import { Lobby } from '../progress/lobby.ts';
import { Puzzles } from '../learn/puzzles/index.ts';
import { refuse } from '../play/refusals.ts';
import { arrivesAt, replay } from '../play/replay.ts';
import { resumeGame } from '../play/resume.ts';
import { Review } from '../learn/review.ts';
import { SavedGames } from '../play/saved-games.ts';
import { SettingsStore } from './settings.ts';
import { Table } from '../play/table.ts';
import { Trial, type TrialListeners, type TrialPosition } from '../learn/exercises/runner.ts';
import { asksForEndless } from '../play/typing.ts';

export interface HostServices {
  record: ParlourRecord;
  startWorker(): Worker;
  publish(changes: Partial<AppState>): void;
  notify(notice: Notice): void;
  report(error: unknown): void;
}

/** The game that was on screen, which the next launch opens on. */
const SEATED_AT = 'seatedAt';

/** Shows the player to a table, a review, a trial or the home screen: one at a time. */
export class Host {
  table: Table | null = null;
  review: Review | null = null;
  trial: Trial | null = null;
  readonly settings: SettingsStore;
  readonly lobby: Lobby;
  readonly puzzles: Puzzles;
  readonly expertResults: ExpertResults;
  /** The review that the practice game or the lesson on screen was begun from. */
  private pausedReview: Review | null = null;
  private readonly services: HostServices;
  private readonly saved: SavedGames;
  private readonly bots: BotWorker;
  private readonly analyst: Analyst;

  constructor(services: HostServices) {
    this.services = services;
    this.saved = new SavedGames(services.record);
    this.lobby = new Lobby(services.record, this.saved);
    this.bots = new BotWorker(services.startWorker);
    this.analyst = new Analyst({ ...services, isPlayThinking: () => this.bots.isThinking });
    this.expertResults = new ExpertResults(services);
    this.puzzles = new Puzzles({
      ...services,
      openTrial: (position, listeners) => this.openTrial(position, listeners),
      leftGame: () => this.seatedAt?.header.game ?? null,
    });
    this.settings = new SettingsStore(services.record, (settings) =>
      services.publish({ settings }),
    );
  }

  /** Takes up where the record left off: at launch, and after a restore. */
  open(): void {
    this.close();
    this.analyst.open();
    this.saved.forget();
    this.settings.load();
    void this.puzzles.verdicts.catchUp();
    const inPlay = this.saved.unseenEnding() ?? this.seatedAt;
    if (inPlay) this.seat(inPlay);
    else this.services.publish(NO_SCREEN);
  }

  /** Stops all play and thought, and leaves the record as it stands. */
  close(): void {
    this.leaveSeat();
    this.bots.stop();
    this.analyst.close();
    this.expertResults.stop();
    this.puzzles.verdicts.stop();
  }

  goHome(): void {
    this.leaveSeat();
    this.bots.stop();
    this.services.record.saveSetting(SEATED_AT, null);
    this.services.publish(NO_SCREEN);
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings.change(changes);
    if (changes.pace || changes.paces || changes.speed) this.table?.followPace();
  }

  resume(game: GameId): Answer {
    const inPlay = this.saved.inProgress(game);
    if (!inPlay) return refuse('no-game');
    this.settings.change({ lastGame: game });
    this.seat(inPlay);
    return null;
  }

  act(request: ActRequest): ActReply {
    if (this.trial) this.analyst.giveWay();
    const inPlay = this.table?.inPlay;
    if (inPlay?.header.id === request.id && asksForEndless(inPlay, request.action)) {
      return { refusal: this.startEndless(request.id) };
    }
    return (this.table ?? this.trial)?.act(request) ?? { refusal: refuse('no-game') };
  }

  /** Plays on from a win, on the table or in the history. It never costs a game in progress. */
  startEndless(id: string): Answer {
    const stored = this.services.record.find(id);
    const won = stored && resumeGame(stored);
    if (!won) return refuse('unreadable-game');
    if (this.saved.inProgress(won.header.game)) return refuse('game-in-progress');
    const inPlay = this.saved.startEndless(won);
    if (!inPlay) return refuse('no-endless');
    this.seat(inPlay);
    return null;
  }

  preview(move: string): Reply<'preview'> {
    if (this.trial) return this.trial.preview(move);
    return this.table?.preview(move) ?? null;
  }

  score(game: GameId): Reply<'score'> {
    const seated = this.table?.inPlay;
    const inPlay = seated?.header.game === game ? seated : this.saved.inProgress(game);
    const { record } = this.services;
    const highScore = record.ifKnown(() => record.highScore(game));
    return { highScore, view: inPlay?.shownView ?? null };
  }

  deal(request: NewGameRequest): Answer {
    const { game, options, level } = request;
    if (this.lobby.resumesDaily(request)) return this.resume(game);
    const inPlay = this.saved.deal(request);
    if (!inPlay) return refuse('invalid-options');

    const { setUps } = this.settings.current;
    const chosen = isDaily(request.deal) || request.seats ? {} : { [game]: { options, level } };
    this.settings.change({ lastGame: game, setUps: { ...setUps, ...chosen } });
    this.seat(inPlay);
    return null;
  }

  /** The request that would deal a stored game's cards again. */
  requestFor(id: string): NewGameRequest | null {
    const stored = this.services.record.find(id);
    return stored && requestLike(stored);
  }

  openReview(id: string): Answer {
    const { record, publish } = this.services;
    // The game on the table may have been cleared from the record.
    const seated = this.table?.inPlay;
    const stored = record.find(id) ?? (seated?.header.id === id ? seated.toStored() : null);
    if (!stored) return refuse('unreadable-game');
    if (!stored.ending) return refuse('not-finished');

    const timeline = replay(stored);
    if (!timeline || !arrivesAt(timeline, stored)) {
      const isOlder = stored.rulesVersion !== rulesOf(stored.game).rulesVersion;
      return refuse(isOlder ? 'older-rules' : 'replay-differs');
    }

    this.leaveSeat();
    this.review = new Review(stored, timeline, {
      analyst: this.analyst,
      bots: this.bots,
      show: (review) => publish({ ...NO_SCREEN, review }),
    });
    this.review.analyse();
    return null;
  }

  tryFromReview(): Answer {
    const { review } = this;
    const inPlay = review?.practice();
    if (!inPlay) return refuse('game-over');
    this.seat(inPlay);
    this.pausedReview = review;
    return null;
  }

  /** "Find the better move", at the review's first fault from this position on. */
  openLesson(from: number): void {
    const { publish, report } = this.services;
    const review = this.review ?? (this.trial && this.pausedReview);
    review?.lessonFrom(from).then((found) => {
      if (!found) return;
      const { lesson, position } = found;
      this.openTrial(position, { show: (trial) => publish({ ...NO_SCREEN, trial, lesson }) });
      this.pausedReview = review;
    }, report);
  }

  returnToReview(): void {
    const review = this.pausedReview;
    if (!review) return;
    this.leaveSeat();
    this.review = review;
    review.analyse();
  }

  /** Puts a position on screen to try moves in. `listeners.show` publishes it. */
  private openTrial(position: TrialPosition, listeners: TrialListeners): void {
    this.leaveSeat();
    this.trial = new Trial(position, {
      ...listeners,
      bots: this.bots,
      report: this.services.report,
    });
    this.trial.show();
  }

  /** The game in progress at whose table the player last sat, unless they went home from it. */
  private get seatedAt(): GameInPlay | null {
    const seatedAt = this.services.record.setting(SEATED_AT);
    const game = GAME_IDS.find((id) => id === seatedAt);
    return game ? this.saved.inProgress(game) : null;
  }

  private leaveSeat(): void {
    if (this.table?.inPlay.toAct === null) this.saved.endingSeen();
    this.table?.stop();
    this.review?.stop();
    this.trial?.stop();
    if (this.trial) void this.puzzles.verdicts.catchUp();
    this.trial = null;
    this.table = null;
    this.review = null;
    this.pausedReview = null;
  }

  private seat(inPlay: GameInPlay): void {
    const { record, publish, notify, report } = this.services;
    this.leaveSeat();
    if (inPlay.hasLostLog) notify({ kind: 'lost-log' });
    inPlay.hasLostLog = false;
    const seatedAt = inPlay.practice ? null : inPlay.header.game;
    if (record.setting(SEATED_AT) !== seatedAt) record.saveSetting(SEATED_AT, seatedAt);

    this.table = new Table(inPlay, {
      bots: this.bots,
      settings: () => this.settings.current,
      saved: this.saved,
      show: (table) => {
        if (table.phase === 'over') this.analyst.catchUp();
        else this.analyst.giveWay();
        publish({ ...NO_SCREEN, table });
      },
      report,
    });
    this.table.run();
  }
}
