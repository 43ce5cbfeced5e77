import fs from 'node:fs';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Analysis } from '../../shared/analysis.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Guest } from '../../shared/people.ts';
import type { Done, Filter, RecordNotice, Trouble } from '../../shared/record.ts';
import type { Comparison, RestoreWay } from '../../shared/restore.ts';
import type { RecordChange } from '../../shared/statistics.ts';
import { analysisWrite } from './analyses.ts';
import { attemptWrite, type Attempt } from './attempts.ts';
import { watchBackups } from './backup-watch.ts';
import { backupsFolder, takeBackup, type Occasion } from './backups.ts';
import { compare } from './comparison.ts';
import { writeCopy } from './copies.ts';
import { historyCsv } from './csv.ts';
import { attempt, Fault, isDamage, messageOf } from './faults.ts';
import { refuseLiveRecord, writeWhole } from './files.ts';
import {
  gameWrite,
  readGame,
  rowById,
  rowsInProgress,
  setAsideWrite,
  type StoredGame,
} from './games.ts';
import { guestWrite } from './guests.ts';
import { lastCredit, resetKey } from './high-score.ts';
import { harmedGame } from './losses.ts';
import { mergeRecord } from './merge.ts';
import type { LastPosition } from './positions.ts';
import { RecordQueries } from './queries.ts';
import { recordChangeOf } from './record-change.ts';
import { clearRecord, readChosen, replaceRecord, type Chosen } from './restore.ts';
import { countEnded } from './results.ts';
import { sequencesFor } from './sequence.ts';
import { MIGRATIONS, type Migrations } from './migrations.ts';
import { settingWrite } from './settings.ts';
import type { Row } from './statements.ts';
import { Store, type Listeners } from './store.ts';
import { sweep } from './sweep.ts';
import { commit, type Write } from './write.ts';

export type { Attempt, LastPosition, StoredGame };

/** A file that has been read for Restore. Close its `copy` when done with it. */
export type Examined = Chosen & { comparison: Comparison };

/** The setting that holds the notices of the last quit, which came too late to be shown. */
const UNTOLD = 'untoldNotices';

/** The player's games, results and settings. A fault of the file or the disk is told, never thrown. */
export class ParlourRecord extends RecordQueries {
  readonly #folder: string;
  readonly #listeners: Listeners;
  readonly #migrations: Migrations;
  readonly #store: Store;
  readonly #watch: ReturnType<typeof watchBackups>;
  #isBackupFailing = false;
  #sweeping: Promise<unknown> | undefined;
  /** Null until the quit begins. */
  #untold: RecordNotice[] | null = null;

  constructor(folder: string, listeners: Listeners, migrations = MIGRATIONS) {
    super();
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
      endedGames: () => this.read(countEnded),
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

  /** Null while the stored record is out of reach, when a figure would be of only a part of it. */
  ifKnown<T>(figure: () => T): T | null {
    const found = figure();
    return this.#store.isWhole ? found : null;
  }

  /** Whether a quit would lose a game, after one more try at saving it. */
  wouldLose(): boolean {
    if (this.trouble) this.save([]);
    return this.#store.hasUnkept;
  }

  /** Checks every page and row in another thread, and recovers the record if need be. */
  async sweep(): Promise<void> {
    // A stand-in was checked as it was made, and a file that is out of reach cannot be.
    if (this.trouble || this.#untold) return;
    const { epoch } = this.#store;
    const sweeping = sweep(this.#folder);
    this.#sweeping = sweeping;
    const swept = await sweeping;
    if (epoch !== this.#store.epoch) return this.sweep();
    if (swept.ok && swept.value) this.#store.recover('behind');
    if (swept.ok) return;
    if (isDamage(new Fault(swept.problem))) this.#store.recover('damaged');
    else this.#listeners.onNotice({ code: 'unchecked', problem: swept.problem });
  }

  /** One transaction, committed on return unless there is `trouble`. */
  save(games: StoredGame[], settings: Record<string, unknown> = {}): void {
    // Beginning the daily deal changes the statistics too: today's is then being played.
    const changesResults = games.some(
      ({ id, ending, daily }) => ending || (daily && !this.read((db) => rowById(db, id))),
    );
    const sequences = this.read((db) => sequencesFor(db, games));
    this.#write(
      () => [
        ...games.map((game, place) => gameWrite(game, sequences[place] ?? null)),
        ...Object.entries(settings).map((entry) => settingWrite(...entry)),
      ],
      changesResults,
    );
    if (games.some(({ ending }) => ending)) this.#watch.gameEnded();
  }

  inProgress(game: GameId): StoredGame | null {
    for (const row of this.read((db) => rowsInProgress(db, game))) {
      const stored = this.#readOrSetAside(row);
      if (stored) return stored;
    }
    return null;
  }

  find(id: string): StoredGame | null {
    const row = this.read((db) => rowById(db, id));
    return row && !row.set_aside ? this.#readOrSetAside(row) : null;
  }

  /** Keeps a saved game and any result it has, but never offers it again. */
  setAside(id: string): void {
    const row = this.read((db) => rowById(db, id));
    if (row && !row.set_aside) this.#setAside(row);
  }

  saveSetting(key: string, value: unknown): void {
    this.save([], { [key]: value });
  }

  /** Adds, renames or removes a guest. */
  saveGuest(guest: Guest): void {
    this.#write(() => [this.read((db) => guestWrite(db, guest, Date.now()))], true);
  }

  /** Of the owner's seat in an ended game. For any other id, nothing is kept. */
  saveAnalysis(gameId: string, analysis: Analysis): void {
    this.#write(() => [analysisWrite(gameId, analysis)], true);
  }

  addAttempt(made: Attempt): void {
    this.#write(() => [attemptWrite(made)], true);
  }

  resetHighScore(game: GameId, now: number): void {
    const latest = this.read((db) => lastCredit(db, game));
    this.saveSetting(resetKey(game), Math.max(now, latest));
  }

  /** What the game that has just ended did to the record. Null if it is not counted there. */
  changeBy(id: string, now: number): RecordChange | null {
    const stored = this.find(id);
    return stored && this.readResults((db) => recordChangeOf(db, stored, now));
  }

  async exportCsv(filter: Filter, now: number, file: string): Promise<Done> {
    return attempt(() => {
      this.#checkCopyTo(file);
      const csv = this.readResults((db) => historyCsv(db, filter, now));
      writeWhole(file, (draft) => fs.writeFileSync(draft, csv));
    });
  }

  /** Works while the record is not saving too, and then includes what is waiting to be saved. */
  async backUpTo(file: string): Promise<Done> {
    return attempt(() => {
      this.#checkCopyTo(file);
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
    const done = this.#change('before-clear', clearRecord);
    // This only hands the space back, so its failure is not the clearing's.
    if (done.ok) attempt(() => this.#store.useFile((db) => db.exec('VACUUM')));
    return done;
  }

  async close(): Promise<void> {
    if (this.#untold) return;
    this.#untold = [];
    this.#watch.stop();
    // Ending the thread in the middle of a call to SQLite is not safe.
    if (this.#sweeping) await this.#sweeping;
    // One last try at what is waiting to be saved, so that the backup can have it.
    this.save([]);
    this.#backUp();
    if (this.#untold.length > 0) this.saveSetting(UNTOLD, this.#untold);
    attempt(() => this.#store.close());
  }

  protected read<T>(query: (db: Database) => T): T {
    return this.#store.use(query);
  }

  /** Throws if a copy would be incomplete, or would take a name that the record needs. */
  #checkCopyTo(file: string): void {
    refuseLiveRecord(file, this.#folder);
    // Until the first backup there is no folder of that name to refuse it.
    if (!path.relative(file, this.backupsFolder)) throw new Fault({ code: 'not-a-file' });
    this.#store.requireContents();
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
        takeBackup(db, this.#folder, occasion, this.#migrations);
        commit(db, [{ apply: task }]);
      });
      this.#store.forgetPast();
      this.#backUp();
      this.#listeners.onChange();
    });
  }

  #readOrSetAside(row: Row): StoredGame | null {
    const stored = this.read((db) => readGame(db, row));
    if (!stored) this.#setAside(row);
    return stored;
  }

  #setAside(row: Row): void {
    this.#store.write([setAsideWrite(String(row.id))]);
    this.#listeners.onNotice({ code: 'unreadable-game', ...harmedGame(row, 'lost') });
  }

  /** Tells of a failure once, until a backup succeeds again. Trouble has its own notice. */
  #backUp(): void {
    if (this.trouble) return;
    const done = attempt(() =>
      this.#store.useFile((db) => takeBackup(db, this.#folder, 'routine', this.#migrations)),
    );
    if (!done.ok && !this.#isBackupFailing) {
      this.#listeners.onNotice({ code: 'backup-failed', problem: done.problem });
    }
    this.#isBackupFailing = !done.ok;
  }
}
