import fs from 'node:fs';
import path from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Analysis } from '../../shared/analysis.ts';
import type { GameId } from '../../shared/games/index.ts';
import type { Guest } from '../../shared/people.ts';
import type { Done, Filter, RecordNotice, Trouble } from '../../shared/record.ts';
import type { Comparison, RestoreWay } from '../../shared/restore.ts';
import type { RecordChange } from '../../shared/statistics.ts';
import { analysisWrite } from './store/analyses.ts';
import { attemptWrite, type Attempt } from './store/attempts.ts';
import { watchBackups } from './safety/backup-watch.ts';
import { backupsFolder, takeBackup, type Occasion } from './safety/backups.ts';
import { compare } from './safety/comparison.ts';
import { writeCopy } from './safety/copies.ts';
import { historyCsv } from './statistics/csv.ts';
import { attempt, StorageError, isDamage, messageOf, problemOf } from './store/errors.ts';
import { refuseLiveRecord, writeWhole } from './store/files.ts';
import {
  gameWrite,
  readGame,
  rowById,
  rowsInSlot,
  setAsideWrite,
  type StoredGame,
} from './store/games.ts';
import { guestWrite } from './store/guests.ts';
import { lastHandTime, resetKey } from './store/high-score.ts';
import { harmedGame } from './safety/losses.ts';
import { mergeRecord } from './safety/merge.ts';
import type { LastPosition } from './store/positions.ts';
import { RecordQueries } from './queries.ts';
import { recordChangeOf } from './statistics/record-change.ts';
import { clearRecord, readChosen, replaceRecord, type Chosen } from './safety/restore.ts';
import { countEnded } from './statistics/results.ts';
import { sequencesFor } from './store/sequence.ts';
import { MIGRATIONS, type Migrations } from './store/migrations.ts';
import { settingWrite } from './store/settings.ts';
import type { Row } from './store/statements.ts';
import { Connection, type Listeners } from './safety/connection.ts';
import type { Pool } from '../background/pool.ts';
import { sweepJob } from './safety/sweep.ts';
import { commit, type Write } from './store/write.ts';

export type { Attempt, LastPosition, StoredGame };

/** A file that has been read for Restore. Close its `copy` when done with it. */
export type Examined = Chosen & { comparison: Comparison };

/** The setting that holds the notices of the last quit, which came too late to be shown. */
const UNTOLD = 'untoldNotices';

/** The player's games, results and settings. Errors of the file or the disk go to the listeners, and are never thrown. */
export class ParlourRecord extends RecordQueries {
  readonly #folder: string;
  readonly #listeners: Listeners;
  readonly #migrations: Migrations;
  readonly #connection: Connection;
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
    this.#connection = new Connection(folder, migrations, this.#listeners);

    const untold = this.setting(UNTOLD);
    if (!Array.isArray(untold)) return;
    untold.forEach((notice: RecordNotice) => listeners.onNotice(notice));
    this.saveSetting(UNTOLD, undefined);
  }

  get backupsFolder(): string {
    return backupsFolder(this.#folder);
  }

  get trouble(): Trouble | null {
    return this.#connection.trouble;
  }

  /** Returns null if the stored record cannot be read, since the figure would be incomplete. */
  ifKnown<T>(figure: () => T): T | null {
    const found = figure();
    return this.#connection.isWhole ? found : null;
  }

  /** Whether a quit would lose a game, after one more try at saving it. */
  wouldLose(): boolean {
    if (this.trouble) this.save([]);
    return this.#connection.hasUnkept;
  }

  /** Checks every page and row in another thread, and recovers the record if need be. */
  async sweep(pool: Pool): Promise<void> {
    // The copy in memory was checked as it was made, and the file cannot be read.
    if (this.trouble || this.#untold) return;
    const { epoch } = this.#connection;
    const sweeping = pool
      .group('idle')
      .run(sweepJob, this.#folder)
      .catch((error: unknown): Done<boolean> => ({ ok: false, problem: problemOf(error) }));
    this.#sweeping = sweeping;
    const swept = await sweeping;
    if (epoch !== this.#connection.epoch) return this.sweep(pool);
    if (swept.ok && swept.value) this.#connection.recover('behind');
    if (swept.ok) return;
    if (isDamage(new StorageError(swept.problem))) this.#connection.recover('damaged');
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

  inProgress(game: GameId, dailyDeal: number | null = null): StoredGame | null {
    for (const row of this.read((db) => rowsInSlot(db, { game, dailyDeal }))) {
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
    const latest = this.read((db) => lastHandTime(db, game));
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
      this.#connection.use((db) => writeCopy(db, file));
    });
  }

  /** Reads a file for Restore, and says what restoring it would do. */
  examine(file: string): Done<Examined> {
    return attempt(() => {
      this.#connection.requireFile();
      const chosen = readChosen(file, this.#folder, this.#migrations);
      return { ...chosen, comparison: this.#connection.use((db) => compare(db, chosen.copy)) };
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
    // VACUUM only frees space, so the clearing has succeeded even if it fails.
    if (done.ok) attempt(() => this.#connection.useFile((db) => db.exec('VACUUM')));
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
    attempt(() => this.#connection.close());
  }

  protected read<T>(query: (db: Database) => T): T {
    return this.#connection.use(query);
  }

  /** Throws if a copy would be incomplete, or would take a name that the record needs. */
  #checkCopyTo(file: string): void {
    refuseLiveRecord(file, this.#folder);
    // Until the first backup there is no folder of that name to refuse it.
    if (!path.relative(file, this.backupsFolder)) throw new StorageError({ code: 'not-a-file' });
    this.#connection.requireContents();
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
    this.#connection.write(writes, changesResults);
  }

  /** A change to the whole record, which does not go ahead without its backup. */
  #change(occasion: Occasion, task: (db: Database) => void): Done {
    return attempt(() => {
      this.#connection.useFile((db) => {
        takeBackup(db, this.#folder, occasion, this.#migrations);
        commit(db, [{ apply: task }]);
      });
      this.#connection.forgetPast();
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
    this.#connection.write([setAsideWrite(String(row.id))]);
    this.#listeners.onNotice({ code: 'unreadable-game', ...harmedGame(row, 'lost') });
  }

  /** Tells of a failure once, until a backup succeeds again. Trouble has its own notice. */
  #backUp(): void {
    if (this.trouble) return;
    const done = attempt(() =>
      this.#connection.useFile((db) => takeBackup(db, this.#folder, 'routine', this.#migrations)),
    );
    if (!done.ok && !this.#isBackupFailing) {
      this.#listeners.onNotice({ code: 'backup-failed', problem: done.problem });
    }
    this.#isBackupFailing = !done.ok;
  }
}
