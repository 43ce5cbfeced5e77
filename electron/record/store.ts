import fs from 'node:fs';
import type { Database } from 'better-sqlite3';
import type { RecordNotice, Trouble } from '../../shared/record.ts';
import { backUpForMigration } from './backups.ts';
import { isSound, withDatabase } from './checks.ts';
import { attempt, Fault, isDamage, messageOf, troubleOf } from './faults.ts';
import { recordFile } from './files.ts';
import { openRecord } from './open.ts';
import { catchUp, rebuildRecord } from './recovery.ts';
import type { Migrations } from './migrations.ts';
import { blankRecord } from './schema.ts';
import { copyIntoMemory } from './stand-in.ts';
import { commit, type Write } from './write.ts';

const RETRY_MS = 5000;

/** How many writes are remembered, to be made again on what is saved from a damaged file. */
const RECENT_WRITES = 100;

export interface Listeners {
  onNotice(notice: RecordNotice): void;
  /** The results or the trouble have changed. An ordinary move changes neither. */
  onChange(): void;
}

/** Folds the log into the file, so that losing the log loses nothing. The next one may succeed. */
function checkpoint(db: Database): void {
  attempt(() => db.pragma('wal_checkpoint(TRUNCATE)'));
}

/**
 * Keeps a database at hand whatever the disk does. That is the file while it can be written,
 * and otherwise a stand-in in memory, whose writes stay pending until the file takes them.
 */
export class Store {
  trouble: Trouble | null = null;

  readonly #folder: string;
  readonly #migrations: Migrations;
  readonly #listeners: Listeners;
  #pending = new Map<string, Write>();
  readonly #recent = new Map<string, Write>();
  #file: Database | null = null;
  #standIn: Database | null = null;
  #standInIsBlank = false;
  #damaged = false;
  #readyToMigrate = false;
  #closed = false;
  #retry: NodeJS.Timeout | undefined;

  constructor(folder: string, migrations: Migrations, listeners: Listeners) {
    this.#folder = folder;
    this.#migrations = migrations;
    this.#listeners = listeners;
    this.#settle().forEach((notice) => listeners.onNotice(notice));
  }

  write(writes: readonly Write[], changesResults = false): void {
    if (this.#closed) return;
    for (const write of writes) {
      this.#pending.set(write.key, write);
      if (!write.isDerived) this.#recent.set(write.key, write);
    }
    for (const key of [...this.#recent.keys()].slice(0, -RECENT_WRITES)) this.#recent.delete(key);
    if (this.#standIn) this.#keepInMemory(this.#standIn, writes);
    this.#flush(changesResults);
  }

  /** Answers from the best copy there is: at worst, an empty one. */
  read<T>(query: (db: Database) => T): T {
    try {
      return this.use(query);
    } catch {
      return withDatabase(blankRecord(this.#migrations), query);
    }
  }

  /** Runs a task on the record. If it meets damage, recovers and runs it again. */
  use<T>(task: (db: Database) => T): T {
    try {
      return task(this.#database());
    } catch (error) {
      // The damage may lie elsewhere, such as in a backup written to a failing drive.
      if (!this.#file || !isDamage(error) || isSound(this.#file)) throw error;
      this.#damaged = true;
      this.#flush();
      return task(this.#database());
    }
  }

  /** Throws if the stored record is out of reach, so that a copy of it would be an empty one. */
  requireContents(): void {
    if (this.#standInIsBlank) this.requireFile();
  }

  /** Throws unless the record is being saved. */
  requireFile(): void {
    if (this.trouble) this.#flush();
    if (this.trouble) throw new Fault(this.trouble);
  }

  /** Runs a task on the file itself, which is whole without its log both before and after. */
  useFile(task: (db: Database) => void): void {
    this.requireFile();
    this.use((db) => {
      // A recovery on the way here may have left only the stand-in.
      if (this.trouble) throw new Fault(this.trouble);
      checkpoint(db);
      task(db);
      checkpoint(db);
    });
  }

  /** Stops a recovery from bringing back what the player has chosen to remove. */
  forgetRecent(): void {
    this.#recent.clear();
  }

  close(): void {
    this.#flush();
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#closeFile();
    this.#dropStandIn();
  }

  #database(): Database {
    const db = this.#file ?? this.#standIn;
    if (!db) throw new Error('the record is closed');
    return db;
  }

  /** Listeners may read the record, so they hear nothing until it has settled. */
  #flush(changed = false): void {
    if (this.#closed) return;
    const before = this.trouble?.code;
    const notices = this.#settle();
    notices.forEach((notice) => this.#listeners.onNotice(notice));
    if (changed || notices.length > 0 || this.trouble?.code !== before) this.#listeners.onChange();
  }

  /** Gets the pending writes into the file, or else the stand-in. Returns what to tell. */
  #settle(): RecordNotice[] {
    const notices: RecordNotice[] = [];
    if (this.trouble?.code === 'newer-release') {
      this.#pending.clear();
      return notices;
    }
    clearTimeout(this.#retry);
    try {
      try {
        this.#commitPending(notices);
      } catch (error) {
        if (!isDamage(error)) throw error;
        this.#damaged = true;
        this.#commitPending(notices);
      }
      this.trouble = null;
      this.#dropStandIn();
    } catch (error) {
      this.trouble = troubleOf(error);
      this.#standIn ??= this.#makeStandIn();
      this.#closeFile();
      this.#retry = setTimeout(() => this.#flush(), RETRY_MS).unref();
    }
    return notices;
  }

  #commitPending(notices: RecordNotice[]): void {
    if (this.#damaged) this.#closeFile();
    if (!this.#file) {
      this.#file = this.#open(notices);
      notices.push(...catchUp(this.#file, this.#folder, this.#migrations));
      checkpoint(this.#file);
    }
    const writes = [...this.#pending.values()];
    commit(this.#file, writes);
    if (writes.some(({ endsGame }) => endsGame)) checkpoint(this.#file);
    this.#pending.clear();
  }

  #open(notices: RecordNotice[]): Database {
    fs.mkdirSync(this.#folder, { recursive: true });
    // Unlike existsSync, this throws when the file is there but out of reach.
    const exists = fs.statSync(recordFile(this.#folder), { throwIfNoEntry: false });
    if (this.#damaged || !exists) {
      const writes = new Map([...this.#recent, ...this.#pending]).values();
      const notice = rebuildRecord(this.#folder, this.#migrations, (db) => commit(db, writes));
      if (notice) notices.push(notice);
      this.#damaged = false;
    }
    return openRecord(this.#folder, this.#migrations, (db) => {
      // A migration that fails is tried again with every save, but one backup is enough.
      if (!this.#readyToMigrate) backUpForMigration(db, this.#folder);
      this.#readyToMigrate = true;
    });
  }

  #makeStandIn(): Database {
    const newer = this.trouble?.code === 'newer-release';
    const copy = newer ? null : copyIntoMemory(this.#folder, this.#file, this.#migrations);
    this.#standInIsBlank = !copy;
    const standIn = copy ?? blankRecord(this.#migrations);
    this.#keepInMemory(standIn, this.#pending.values());
    return standIn;
  }

  #keepInMemory(standIn: Database, writes: Iterable<Write>): void {
    try {
      commit(standIn, writes);
    } catch (error) {
      // The writes are still pending, so the file will have them.
      this.trouble = { code: 'other', detail: messageOf(error) };
    }
  }

  #closeFile(): void {
    this.#file?.close();
    this.#file = null;
  }

  #dropStandIn(): void {
    this.#standIn?.close();
    this.#standIn = null;
    this.#standInIsBlank = false;
  }
}
