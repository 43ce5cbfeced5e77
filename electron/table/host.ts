import type { Worker } from 'node:worker_threads';
import * as v from 'valibot';
import type { ActReply, ActRequest } from '../../shared/actions.ts';
import { catalogue, GAME_IDS, type GameId } from '../../shared/games/index.ts';
import type { AppState, Tile } from '../../shared/ipc.ts';
import { localDay } from '../../shared/record.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Answer, InTheWay, Order } from '../../shared/table.ts';
import type { Game } from '../games/contract.ts';
import { games } from '../games/index.ts';
import type { ParlourRecord } from '../record/index.ts';
import { refuse } from './refusals.ts';
import { Review } from './review.ts';
import { SettingsStore } from './settings.ts';
import { Shelf, UNSEEN_ENDING } from './shelf.ts';
import { resumeSitting, type Sitting } from './sitting.ts';
import { Table } from './table.ts';
import { Thinker } from './thinker.ts';
import { replay } from './timeline.ts';

export interface HostServices {
  record: ParlourRecord;
  startWorker(): Worker;
  publish(changes: Partial<AppState>): void;
  report(error: unknown): void;
}

/** The game that was on screen, which the next launch opens on. */
const SEATED_AT = 'seatedAt';

/** Shows the player to a table, a review or the home screen: one at a time. */
export class Host {
  readonly shelf: Shelf;
  table: Table | null = null;
  review: Review | null = null;
  /** The review that the practice game on the table was tried from. */
  private pausedReview: Review | null = null;
  private readonly services: HostServices;
  private readonly settings: SettingsStore;
  private readonly thinker: Thinker;

  constructor(services: HostServices) {
    this.services = services;
    this.shelf = new Shelf(services.record);
    this.thinker = new Thinker(services.startWorker);
    this.settings = new SettingsStore(services.record, (settings) =>
      services.publish({ settings }),
    );
  }

  /** Takes up where the record left off: at launch, and after a restore. */
  open(): void {
    this.close();
    this.shelf.forget();
    this.settings.load();
    const seatedAt = this.services.record.setting(SEATED_AT);
    const game = GAME_IDS.find((id) => id === seatedAt);
    const sitting = this.unseenEnding() ?? (game && this.shelf.inProgress(game));
    if (sitting) this.seat(sitting);
    else this.services.publish({ table: null, review: null });
  }

  /** Stops all play and thought, and leaves the record as it stands. */
  close(): void {
    this.leaveSeat();
    this.thinker.stop();
  }

  goHome(): void {
    this.close();
    this.services.record.saveSetting(SEATED_AT, null);
    this.services.publish({ table: null, review: null });
  }

  tiles(): Tile[] {
    return GAME_IDS.map((game) => ({
      game,
      inProgress: this.shelf.inProgress(game) !== null,
      daily: this.dailyOf(game),
      standings: this.services.record.standings(game),
    }));
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings.change(changes);
    if (changes.pace || changes.speed) this.table?.run();
  }

  resume(game: GameId): Answer {
    const sitting = this.shelf.inProgress(game);
    if (!sitting) return refuse('no-game');
    this.settings.change({ lastGame: game });
    this.seat(sitting);
    return null;
  }

  act(request: ActRequest): ActReply {
    return this.table?.act(request) ?? { refusal: refuse('no-game') };
  }

  /** The game that this order would end, unless it is only being watched. */
  inTheWayOf(order: Order): InTheWay | null {
    const sitting = this.shelf.inProgress(order.game);
    if (!sitting || sitting.watched || this.resumesDaily(order)) return null;
    const { id, daily } = sitting.particulars;
    return { id, counts: sitting.counts, daily: daily !== null };
  }

  deal(order: Order): Answer {
    const { game, options, level } = order;
    if (this.resumesDaily(order)) return this.resume(game);
    if (!v.is(catalogue[game].optionsSchema, options)) return refuse('invalid-options');

    const { setUps } = this.settings.current;
    const chosen = order.deal === 'daily' ? {} : { [game]: { options, level } };
    this.settings.change({ lastGame: game, setUps: { ...setUps, ...chosen } });
    this.seat(this.shelf.deal(order));
    return null;
  }

  /** The order that would deal a stored game's cards again. */
  orderLike(id: string): Order | null {
    const stored = this.services.record.find(id);
    if (!stored) return null;
    const { game, options, level, deal } = stored;
    return { game, options, level: level ?? 'normal', cheats: false, deal };
  }

  openReview(id: string): Answer {
    const { record, publish, report } = this.services;
    // The game on the table may have been cleared from the record.
    const seated = this.table?.sitting;
    const stored = record.find(id) ?? (seated?.particulars.id === id ? seated.toStored() : null);
    if (!stored) return refuse('unreadable-game');
    if (!stored.ending) return refuse('not-finished');

    const rules: Game = games[stored.game];
    if (stored.rulesVersion !== rules.rulesVersion) return refuse('older-rules');
    const timeline = replay(rules, stored);
    if (!timeline) return refuse('unreadable-game');

    this.leaveSeat();
    this.review = new Review(stored, timeline, {
      thinker: this.thinker,
      show: (review) => publish({ review, table: null }),
      report,
    });
    this.review.analyse();
    return null;
  }

  tryFromReview(): Answer {
    const { review } = this;
    const sitting = review?.practice();
    if (!sitting) return refuse('game-over');
    this.seat(sitting);
    this.pausedReview = review;
    return null;
  }

  returnToReview(): void {
    const review = this.pausedReview;
    if (!review) return;
    this.leaveSeat();
    this.review = review;
    review.analyse();
  }

  private dailyOf(game: GameId): Tile['daily'] {
    const today = localDay(Date.now());
    if (this.shelf.inProgress(game)?.particulars.daily === today) return 'playing';
    return this.services.record.hasDailyAttempt(game, today) ? 'tried' : 'waiting';
  }

  private resumesDaily({ game, deal }: Order): boolean {
    return deal === 'daily' && this.dailyOf(game) === 'playing';
  }

  /** The game whose ending was on screen, or about to be, when the app was killed. */
  private unseenEnding(): Sitting | null {
    const { record } = this.services;
    const id = record.setting(UNSEEN_ENDING);
    const stored = typeof id === 'string' ? record.find(id) : null;
    return stored && resumeSitting(stored);
  }

  private leaveSeat(): void {
    if (this.table?.sitting.toAct === null) this.services.record.saveSetting(UNSEEN_ENDING, null);
    this.table?.stop();
    this.review?.stop();
    this.table = null;
    this.review = null;
    this.pausedReview = null;
  }

  private seat(sitting: Sitting): void {
    const { record, publish, report } = this.services;
    this.leaveSeat();
    const seatedAt = sitting.practice ? null : sitting.particulars.game;
    if (record.setting(SEATED_AT) !== seatedAt) record.saveSetting(SEATED_AT, seatedAt);

    this.table = new Table(sitting, {
      thinker: this.thinker,
      settings: () => this.settings.current,
      save: (saved, newPoints) => this.shelf.save(saved, newPoints),
      handToDemo: (given) => this.shelf.handToDemo(given),
      show: (table) => publish({ table, review: null }),
      report,
    });
    this.table.run();
  }
}
