import type { Database } from 'better-sqlite3';
import { countSave } from './saves.ts';

/** A change that can be made any number of times, to any copy of the record. */
export interface Write {
  /** A later write with the same key makes this one needless. */
  key: string;
  /** The id of the game that it stores. */
  game?: string;
  endsGame?: boolean;
  /** It can be worked out again, so it takes no game's place among the recent writes. */
  isDerived?: boolean;
  /** Its loss is worth no question at the quit. */
  isMinor?: boolean;
  apply(db: Database): void;
}

export function commit(db: Database, writes: readonly Pick<Write, 'apply'>[]): void {
  const applyAll = db.transaction(() => {
    for (const write of writes) write.apply(db);
    if (writes.length > 0) countSave(db);
  });
  applyAll.immediate();
}
