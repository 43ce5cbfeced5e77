import fs from 'node:fs';
import type { Database } from 'better-sqlite3';
import type { Analysis } from '../../shared/analysis.ts';
import type { Variant } from '../../shared/contract.ts';
import type { Daily } from '../../shared/daily.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Guest } from '../../shared/people.ts';
import type { Done, Filter, HistoryPage, RecordNotice } from '../../shared/record.ts';
import type { Standing, Trouble } from '../../shared/record.ts';
import type { Comparison, RestoreWay } from '../../shared/restore.ts';
import type { DailyForm, RecordChange, Statistics } from '../../shared/statistics.ts';
import { analysisWrite, faultsIn, readAnalysis, unanalysedIn, type FaultAt } from './analyses.ts';
import { attemptsIn, attemptWrite, type Attempt } from './attempts.ts';
import { watchBackups } from './backup-watch.ts';
import { backupsFolder, takeBackup, type Occasion } from './backups.ts';
import { compare } from './comparison.ts';
import { writeCopy } from './copies.ts';
import { historyCsv } from './csv.ts';
import { hasDailyAttempt } from './daily.ts';
import { attempt, messageOf } from './faults.ts';
import { refuseLiveRecord, writeWhole } from './files.ts';
import {
  gameWrite,
  hasDeal,
  readGame,
  rowById,
  rowsInProgress,
  setAsideWrite,
  type GameRow,
  type StoredGame,
} from './games.ts';
import { guestsIn, guestWrite, namingTime } from './guests.ts';
import { highScoreOf, lastCredit, lastReset, resetKey } from './high-score.ts';
import { historyPage } from './history.ts';
import { mergeRecord } from './merge.ts';
import { lastPosition, lastPositions, type LastPosition } from './positions.ts';
import { recordChangeOf } from './record-change.ts';
import { clearRecord, readChosen, replaceRecord, type Chosen } from './restore.ts';
import { countEnded, standingsOf } from './results.ts';
import { MIGRATIONS, type Migrations } from './migrations.ts';
import { readSetting, settingWrite } from './settings.ts';
import { dailyFormOf, statisticsOf } from './statistics.ts';
import { Store, type Listeners, type Write } from './store.ts';

export type { Attempt, LastPosition, StoredGame };

/** A file that has been read for Restore. Close its `copy` when done with it. */
export type Examined = Chosen & { comparison: Comparison };

/** The setting that holds the notices of the last quit, which came too late to be shown. */
const UNTOLD = 'untoldNotices';

/** The player's games, results and settings. Nothing here throws or rejects. */
export class ParlourRecord {
  readonly #folder: string;
  readonly #listeners: Listeners;
  readonly #migrations: Migrations;
  readonly #store: Store;
  readonly #watch: ReturnType<typeof watchBackups>;
  #isBackupFailing = false;
  /** Null until the quit begins. */
  #untold: RecordNotice[] | null = null;

  constructor(folder: string, listeners: Listeners, migrations = MIGRATIONS) {
    this.#folder = folder;
    this.#listeners = {
      ...listeners,
      onNotice: (notice) => {
        this.#untold?.push(notice);
        listeners.onNotice(notice);
      },
    };
    this.#migrations = migrations;
    this.#watch = watchBackups(folder, {
      endedGames: () => this.#store.read(countEnded),
      backUp: () => this.#backUp(),
    });
    this.#store = new Store(folder, migrations, this.#listeners);

    const untold = this.setting(UNTOLD);
    if (!Array.isArray(untold)) return;
    untold.forEach((notice: RecordNotice) => listeners.onNotice(notice));
    this.saveSetting(UNTOLD, undefined);
  }

  get backupsFolder(): string {
    return backupsFolder(this.#folder);
  }

  get trouble(): Trouble | null {
    return this.#store.trouble;
  }

  /** One transaction, committed on return unless there is `trouble`. */
  save(games: StoredGame[], settings: Record<string, unknown> = {}): void {
    // Beginning the daily deal changes the statistics too: today's is then being played.
    const changesResults = games.some(
      ({ id, ending, daily }) => ending || (daily && !this.#store.read((db) => rowById(db, id))),
    );
    const settingWrites = () => Object.entries(settings).map((entry) => settingWrite(...entry));
    this.#write(() => [...games.map(gameWrite), ...settingWrites()], changesResults);
    if (games.some(({ ending }) => ending)) this.#watch.gameEnded();
  }

  inProgress(game: GameId): StoredGame | null {
    for (const row of this.#store.read((db) => rowsInProgress(db, game))) {
      const stored = this.#readOrSetAside(row);
      if (stored) return stored;
    }
    return null;
  }

  find(id: string): StoredGame | null {
    const row = this.#store.read((db) => rowById(db, id));
    return row ? this.#readOrSetAside(row) : null;
  }

  /** Keeps a saved game and any result it has, but never offers it again. */
  setAside(id: string): void {
    const row = this.#store.read((db) => rowById(db, id));
    if (row) this.#setAside(row);
  }

  hasSeenDeal(game: GameId, deal: number): boolean {
    return this.#store.read((db) => hasDeal(db, game, deal));
  }

  /** Undefined until it has been saved. */
  setting(key: string): unknown {
    return this.#store.read((db) => readSetting(db, key));
  }

  saveSetting(key: string, value: unknown): void {
    this.save([], { [key]: value });
  }

  /** By name. After a merge, two may have the same one. */
  guests(): Guest[] {
    return this.#store.read(guestsIn);
  }

  /** Adds a guest, or renames one. */
  saveGuest(guest: Guest): void {
    const namedAt = this.#store.read((db) => namingTime(db, guest, Date.now()));
    this.#write(() => [guestWrite(guest, namedAt)], true);
  }

  /** By whichever version of the coach judged the game last, with its numbers to four decimals. */
  analysisOf(gameId: string): Analysis | null {
    return this.#store.read((db) => readAnalysis(db, gameId));
  }

  /** Of the owner's seat in an ended game. For any other id, nothing is kept. */
  saveAnalysis(gameId: string, analysis: Analysis): void {
    this.#write(() => [analysisWrite(gameId, analysis)], true);
  }

  /** Newest first. */
  unanalysed(version: number, limit: number): string[] {
    return this.#store.read((db) => unanalysedIn(db, version, limit));
  }

  /** The owner's mistakes and blunders, the latest game's first. */
  faults(game: GameId): FaultAt[] {
    return this.#store.read((db) => faultsIn(db, game));
  }

  addAttempt(made: Attempt): void {
    this.#write(() => [attemptWrite(made)], true);
  }

  /** At puzzles. Oldest first. */
  attempts(game?: GameId): Attempt[] {
    return this.#store.read((db) => attemptsIn(db, game));
  }

  standings(game: GameId): Standing[] {
    return this.#store.read((db) => standingsOf(db, game));
  }

  highScore(game: GameId): number {
    return this.#store.read((db) => highScoreOf(db, game));
  }

  /** The time to give a hand that is scored now: after the last reset, whatever the clock says. */
  creditTime(game: GameId, now: number): number {
    return Math.max(now, this.#store.read((db) => lastReset(db, game)) + 1);
  }

  resetHighScore(game: GameId, now: number): void {
    const latest = this.#store.read((db) => lastCredit(db, game));
    this.saveSetting(resetKey(game), Math.max(now, latest));
  }

  hasDailyAttempt(game: GameId, day: string, kind: Daily = 'daily'): boolean {
    return this.#store.read((db) => hasDailyAttempt(db, game, day, kind));
  }

  /** The daily streak and the days played in a row. Far quicker than all the statistics. */
  dailyForm(game: GameId, now: number, kind: Daily = 'daily'): DailyForm {
    return this.#store.read((db) => dailyFormOf(db, game, kind, now));
  }

  lastPositions(game: GameId, variant: Variant): LastPosition[] {
    return this.#store.read((db) => lastPositions(db, game, variant));
  }

  lastPosition(id: string): LastPosition | null {
    return this.#store.read((db) => lastPosition(db, id));
  }

  statistics(filter: Filter, now: number): Statistics {
    return this.#store.read((db) => statisticsOf(db, filter, now));
  }

  /** What the game that has just ended did to the record. Null if it is not counted there. */
  changeBy(id: string, now: number): RecordChange | null {
    const stored = this.find(id);
    return stored && this.#store.read((db) => recordChangeOf(db, stored, now));
  }

  /** Newest first. Pages count from 0. */
  history(filter: Filter, now: number, page: number): HistoryPage {
    return this.#store.read((db) => historyPage(db, filter, now, page));
  }

  async exportCsv(filter: Filter, now: number, file: string): Promise<Done> {
    return attempt(() => {
      refuseLiveRecord(file, this.#folder);
      this.#store.requireContents();
      const csv = this.#store.use((db) => historyCsv(db, filter, now));
      writeWhole(file, (draft) => fs.writeFileSync(draft, csv));
    });
  }

  /** Works while the record is not saving too, and then includes what is waiting to be saved. */
  async backUpTo(file: string): Promise<Done> {
    return attempt(() => {
      refuseLiveRecord(file, this.#folder);
      this.#store.requireContents();
      this.#store.use((db) => writeCopy(db, file));
    });
  }

  /** Reads a file for Restore, and says what restoring it would do. */
  examine(file: string): Done<Examined> {
    return attempt(() => {
      this.#store.requireFile();
      const chosen = readChosen(file, this.#folder, this.#migrations);
      return { ...chosen, comparison: this.#store.use((db) => compare(db, chosen.copy)) };
    });
  }

  /** Games in progress may change, and with `replace` settings too: read them again afterwards. */
  restore({ copy }: Chosen, way: RestoreWay): Done {
    return way === 'merge'
      ? this.#change('before-merge', (db) => mergeRecord(db, copy))
      : this.#change('before-restore', (db) => replaceRecord(db, copy));
  }

  /** Removes every ended game and puzzle attempt. Games in progress, settings and the high score stay. */
  async clear(): Promise<Done> {
    return this.#change('before-clear', (db) => {
      clearRecord(db);
      // This only hands the space back, so its failure is not the clearing's.
      attempt(() => db.exec('VACUUM'));
    });
  }

  async close(): Promise<void> {
    if (this.#untold) return;
    this.#untold = [];
    this.#watch.stop();
    // One last try at what is waiting to be saved, so that the backup can have it.
    this.save([]);
    this.#backUp();
    if (this.#untold.length > 0) this.saveSetting(UNTOLD, this.#untold);
    attempt(() => this.#store.close());
  }

  #write(prepare: () => Write[], changesResults: boolean): void {
    let writes: Write[];
    try {
      writes = prepare();
    } catch (error) {
      // Left pending, a write that can never succeed would hold up all that follow.
      this.#listeners.onNotice({ code: 'unsavable', detail: messageOf(error) });
      return;
    }
    this.#store.write(writes, changesResults);
  }

  /** A change to the whole record, which does not go ahead without its backup. */
  #change(occasion: Occasion, task: (db: Database) => void): Done {
    return attempt(() => {
      this.#store.useFile((db) => {
        takeBackup(db, this.#folder, occasion);
        task(db);
      });
      this.#store.forgetRecent();
      this.#backUp();
      this.#listeners.onChange();
    });
  }

  #readOrSetAside(row: GameRow): StoredGame | null {
    const stored = readGame(row);
    if (!stored) this.#setAside(row);
    return stored;
  }

  #setAside(row: GameRow): void {
    this.#store.write([setAsideWrite(row.id)]);
    this.#listeners.onNotice({ code: 'unreadable-game', game: row.game });
  }

  /** Tells of a failure once, until a backup succeeds again. Trouble has its own notice. */
  #backUp(): void {
    if (this.trouble) return;
    const done = attempt(() =>
      this.#store.useFile((db) => takeBackup(db, this.#folder, 'routine')),
    );
    if (!done.ok && !this.#isBackupFailing) {
      this.#listeners.onNotice({ code: 'backup-failed', problem: done.problem });
    }
    this.#isBackupFailing = !done.ok;
  }
}
