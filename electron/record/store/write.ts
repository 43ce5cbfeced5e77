import type { Database } from 'better-sqlite3';
import { countSave } from './saves.ts';

/** An idempotent change, which can be applied to any copy of the record. */
export interface Write {
  /** A later write with the same key makes this one needless. */
  key: string;
  /** The id of the game that it stores. */
  game?: string;
  endsGame?: boolean;
  /** It can be computed again, so it is not kept among the recent writes. */
  isDerived?: boolean;
  /** Losing it does not make the quit ask a question. */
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
