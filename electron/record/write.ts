import type { Database } from 'better-sqlite3';

/** A change that can be made any number of times, to any copy of the record. */
export interface Write {
  /** A later write with the same key makes this one needless. */
  key: string;
  endsGame?: boolean;
  /** It can be worked out again, so it takes no game's place among the recent writes. */
  isDerived?: boolean;
  apply(db: Database): void;
}

export function commit(db: Database, writes: Iterable<Write>): void {
  const applyAll = db.transaction(() => {
    for (const write of writes) write.apply(db);
  });
  applyAll.immediate();
}
