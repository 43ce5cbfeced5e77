import fs from 'node:fs';
import type { GameId } from '../../shared/games/index.ts';
import type { Done, Filter, HistoryPage, Standing, Trouble } from '../../shared/record.ts';
import type { Statistics } from '../../shared/statistics.ts';
import { watchBackups } from './backup-watch.ts';
import { takeBackup, writeCopy } from './backups.ts';
import { historyCsv } from './csv.ts';
import { attempt, messageOf } from './faults.ts';
import { refuseLiveRecord, writeWhole } from './files.ts';
import {
  gameWrite,
  hasDeal,
  readGame,
  removeEndedGames,
  rowById,
  rowsInProgress,
  setAsideWrite,
  type GameRow,
  type StoredGame,
} from './games.ts';
import { historyPage } from './history.ts';
import { checkChosenFile } from './restore.ts';
import { hasDailyAttempt, standingOf } from './results.ts';
import { MIGRATIONS, type Migrations } from './schema.ts';
import { readSetting, settingWrite } from './settings.ts';
import { statisticsOf } from './statistics.ts';
import { Store, type Listeners, type Write } from './store.ts';

export type { StoredGame };

/** The player's games, results and settings. Nothing here throws or rejects. */
export class ParlourRecord {
  readonly #folder: string;
  readonly #listeners: Listeners;
  readonly #migrations: Migrations;
  readonly #store: Store;
  readonly #stopWatching: () => void;

  constructor(folder: string, listeners: Listeners, migrations = MIGRATIONS) {
    this.#folder = folder;
    this.#listeners = listeners;
    this.#migrations = migrations;
    this.#stopWatching = watchBackups(folder, () => this.#backUpIfPossible());
    this.#store = new Store(folder, migrations, listeners);
  }

  get trouble(): Trouble | null {
    return this.#store.trouble;
  }

  /** One transaction, committed on return unless there is `trouble`. */
  save(games: StoredGame[], settings: Record<string, unknown> = {}): void {
    let writes: Write[];
    try {
      const settingWrites = Object.entries(settings).map((entry) => settingWrite(...entry));
      writes = [...games.map(gameWrite), ...settingWrites];
    } catch (error) {
      // Left pending, a write that can never succeed would hold up all that follow.
      this.#listeners.onNotice({ code: 'unsavable', detail: messageOf(error) });
      return;
    }
    // Beginning the daily deal changes the statistics too: today's is then being played.
    const changesResults = games.some(
      ({ id, ending, daily }) => ending || (daily && !this.#store.read((db) => rowById(db, id))),
    );
    this.#store.write(writes, changesResults);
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

  standing(game: GameId): Standing {
    return this.#store.read((db) => standingOf(db, game));
  }

  hasDailyAttempt(game: GameId, day: string): boolean {
    return this.#store.read((db) => hasDailyAttempt(db, game, day));
  }

  statistics(filter: Filter, now: number): Statistics {
    return this.#store.read((db) => statisticsOf(db, filter, now));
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

  /** Replaces everything, games in progress and settings included: read them again afterwards. */
  async restoreFrom(file: string): Promise<Done> {
    return attempt(() => {
      checkChosenFile(file, this.#folder, this.#migrations);
      this.#store.replaceWith(file);
      this.#backUpIfPossible();
    });
  }

  /** Removes every ended game. Games in progress and settings stay. */
  async clear(): Promise<Done> {
    return attempt(() => {
      this.#store.requireFile();
      this.#store.use((db) => {
        takeBackup(db, this.#folder, 'before-clear');
        removeEndedGames(db);
        // This only hands the space back, so its failure is not the clearing's.
        attempt(() => db.exec('VACUUM'));
      });
      this.#store.forgetRecent();
      this.#backUpIfPossible();
      this.#listeners.onChange();
    });
  }

  async close(): Promise<void> {
    this.#stopWatching();
    attempt(() => this.#store.close((db) => takeBackup(db, this.#folder, 'routine')));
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

  #backUpIfPossible(): void {
    if (this.trouble) return;
    attempt(() => this.#store.use((db) => takeBackup(db, this.#folder, 'routine')));
  }
}
