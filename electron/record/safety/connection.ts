import fs from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import type { RecordNotice, Trouble } from '../../../shared/record.ts';
import { backUpForMigration } from './backups.ts';
import { checkContents } from './checks.ts';
import { attempt, StorageError, isDamage, messageOf, troubleOf } from '../store/errors.ts';
import { hasLog, recordFile } from '../store/files.ts';
import type { Migrations } from '../store/migrations.ts';
import { foldLog, openRecord } from './open.ts';
import { catchUp, rebuild, memoryCopy, type Sources } from './recovery.ts';
import { noteSaves, removeNote } from '../store/saves.ts';
import { blankRecord } from '../store/schema.ts';
import { keepWaiting } from './waiting.ts';
import { commit, type Write } from '../store/write.ts';

const RETRY_MS = 5000;

/** The longest that a save stays in the log alone. */
const FOLD_MS = 2000;

/** How many writes are remembered, to be applied again after a recovery. */
const RECENT_WRITES = 100;

export interface Listeners {
  onNotice(notice: RecordNotice): void;
  /** The results or the trouble have changed. An ordinary move changes neither. */
  onChange(): void;
}

/**
 * Keeps a database at hand whatever the disk does. That is the file while it can be written,
 * and otherwise a copy in memory, whose writes stay pending until the file takes them.
 */
export class Connection {
  trouble: Trouble | null = null;
  /** Goes up when the whole record is opened or changed, which outdates a sweep under way. */
  epoch = 0;

  readonly #folder: string;
  readonly #migrations: Migrations;
  readonly #listeners: Listeners;
  readonly #pending = new Map<string, Write>();
  readonly #recent = new Map<string, Write>();
  /** Whether all the pending writes are in the file that waits beside the record. */
  #isPendingKept = true;
  #file: Database | null = null;
  #memoryCopy: { db: Database; isWhole: boolean } | null = null;
  #suspected: 'damaged' | 'behind' | null = null;
  #readyToMigrate = false;
  #closed = false;
  #retry: NodeJS.Timeout | undefined;
  #fold: NodeJS.Timeout | undefined;

  constructor(folder: string, migrations: Migrations, listeners: Listeners) {
    this.#folder = folder;
    this.#migrations = migrations;
    this.#listeners = listeners;
    this.#settle().forEach((notice) => listeners.onNotice(notice));
  }

  /** False while the stored record is out of reach, so that reads see only a part of it. */
  get isWhole(): boolean {
    return this.#memoryCopy?.isWhole ?? true;
  }

  /** Whether a game, an attempt or a guest is in memory alone. */
  get hasUnkept(): boolean {
    return !this.#isPendingKept && this.#pending.values().some(({ isMinor }) => !isMinor);
  }

  write(writes: readonly Write[], changesResults = false): void {
    if (this.#closed) return;
    for (const write of writes) {
      this.#isPendingKept = false;
      this.#pending.set(write.key, write);
      this.#recent.delete(write.key);
      if (!write.isDerived) this.#recent.set(write.key, write);
    }
    for (const key of [...this.#recent.keys()].slice(0, -RECENT_WRITES)) this.#recent.delete(key);
    if (this.#memoryCopy) this.#keepInMemory(this.#memoryCopy.db, writes);
    this.#flush(changesResults);
  }

  /** Runs a task on the record. If the file fails it, recovers and runs it again. */
  use<T>(task: (db: Database) => T): T {
    try {
      return task(this.#database());
    } catch (error) {
      const file = isDamage(error) || error instanceof Sqlite.SqliteError ? this.#file : null;
      // The error may lie elsewhere, such as in a backup written to a failing drive.
      if (!file || attempt(() => checkContents(file)).ok) throw error;
      this.recover('damaged');
      return task(this.#database());
    }
  }

  recover(suspected: 'damaged' | 'behind'): void {
    this.#suspected = suspected;
    this.#flush();
  }

  /** Throws if the stored record is out of reach, so that a copy of it would lack games. */
  requireContents(): void {
    if (!this.isWhole) this.requireFile();
  }

  /** Throws unless the record is being saved. */
  requireFile(): void {
    if (this.trouble) this.#flush();
    if (this.trouble) throw new StorageError(this.trouble);
    if (this.#closed) throw new Error('the record is closed');
  }

  /** Runs a task on the file itself, which is whole without its log both before and after. */
  useFile(task: (db: Database) => void): void {
    this.requireFile();
    this.use((db) => {
      // A recovery on the way here may have left only the copy in memory.
      if (this.trouble) throw new StorageError(this.trouble);
      this.#foldNow();
      task(db);
      noteSaves(db, this.#folder);
      this.#foldNow();
    });
  }

  /** Stops a recovery from bringing back what the player has chosen to remove. */
  forgetPast(): void {
    this.#recent.clear();
    this.epoch++;
  }

  close(): void {
    this.#flush();
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#closeFile();
    this.#dropMemoryCopy();
    if (!this.trouble && !hasLog(recordFile(this.#folder))) removeNote(this.#folder);
  }

  #database(): Database {
    if (this.#file) return this.#file;
    // Only a closed connection has neither.
    this.#memoryCopy ??= { db: blankRecord(this.#migrations), isWhole: false };
    return this.#memoryCopy.db;
  }

  get #sources(): Sources {
    const writes = [...new Map([...this.#recent, ...this.#pending]).values()];
    return { folder: this.#folder, migrations: this.#migrations, writes };
  }

  /** Listeners may read the record, so they hear nothing until it has settled. */
  #flush(changed = false): void {
    if (this.#closed) return;
    const before = this.trouble?.code;
    const notices = this.#settle();
    notices.forEach((notice) => this.#listeners.onNotice(notice));
    if (changed || notices.length > 0 || this.trouble?.code !== before) this.#listeners.onChange();
  }

  /** Gets the pending writes into the file, or else beside it. Returns what to tell. */
  #settle(): RecordNotice[] {
    const notices: RecordNotice[] = [];
    if (this.trouble?.code !== 'newer-release') this.#tryFile(notices);
    if (this.trouble && !this.#isPendingKept) {
      const writes = [...this.#pending.values()];
      this.#isPendingKept = attempt(() => keepWaiting(this.#folder, this.#migrations, writes)).ok;
    }
    return notices;
  }

  #tryFile(notices: RecordNotice[]): void {
    clearTimeout(this.#retry);
    try {
      try {
        this.#commitPending(notices);
      } catch (error) {
        if (!isDamage(error)) throw error;
        this.#suspected = 'damaged';
        this.#commitPending(notices);
      }
      this.trouble = null;
      this.#dropMemoryCopy();
    } catch (error) {
      this.trouble = troubleOf(error);
      this.#closeFile();
      this.#memoryCopy ??= memoryCopy(this.#sources, this.trouble.code === 'newer-release');
      this.#retry = setTimeout(() => this.#flush(), RETRY_MS).unref();
    }
  }

  #commitPending(notices: RecordNotice[]): void {
    if (this.#suspected) this.#closeFile();
    const isOpening = !this.#file;
    if (!this.#file) {
      this.#file = this.#open(notices);
      notices.push(...catchUp(this.#file, this.#sources, this.#suspected === 'behind'));
      this.#suspected = null;
    }
    const writes = [...this.#pending.values()];
    commit(this.#file, writes);
    this.#pending.clear();
    noteSaves(this.#file, this.#folder);
    if (isOpening || writes.some(({ endsGame }) => endsGame)) this.#foldNow();
    else this.#foldSoon();
  }

  #open(notices: RecordNotice[]): Database {
    this.epoch++;
    fs.mkdirSync(this.#folder, { recursive: true });
    // Unlike existsSync, this throws when the file is there but out of reach.
    const exists = fs.statSync(recordFile(this.#folder), { throwIfNoEntry: false });
    if (this.#suspected === 'damaged' || !exists) {
      notices.push(...rebuild(this.#sources));
      this.#suspected = null;
    }
    return openRecord(this.#folder, this.#migrations, (db) => {
      // A migration that fails is tried again with every save, but one backup is enough.
      if (!this.#readyToMigrate) backUpForMigration(db, this.#folder);
      this.#readyToMigrate = true;
    });
  }

  #foldSoon(): void {
    this.#fold ??= setTimeout(() => this.#foldNow(), FOLD_MS).unref();
  }

  #foldNow(): void {
    clearTimeout(this.#fold);
    this.#fold = undefined;
    if (this.#file && !foldLog(this.#file)) this.#foldSoon();
  }

  #keepInMemory(db: Database, writes: readonly Write[]): void {
    try {
      commit(db, writes);
    } catch (error) {
      // The writes are still pending, so the file will have them.
      this.trouble = { code: 'other', detail: messageOf(error) };
    }
  }

  #closeFile(): void {
    this.#file?.close();
    this.#file = null;
  }

  #dropMemoryCopy(): void {
    this.#memoryCopy?.db.close();
    this.#memoryCopy = null;
  }
}
