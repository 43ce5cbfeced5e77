// What cannot be written to the record waits in a small record of its own, beside it.
import fs from 'node:fs';
import path from 'node:path';
import { withDatabase } from './checks.ts';
import { writeCopy } from './copies.ts';
import type { Migrations } from './migrations.ts';
import { readRecord } from './reading.ts';
import { blankRecord } from './schema.ts';
import { commit, type Write } from './write.ts';

export const waitingFile = (folder: string) => path.join(folder, 'parlour-waiting.db');

/** Adds to whatever an earlier run left there. Throws if it cannot. */
export function keepWaiting(
  folder: string,
  migrations: Migrations,
  writes: readonly Write[],
): void {
  const file = waitingFile(folder);
  const earlier = fs.existsSync(file) ? readRecord(file, migrations) : null;
  withDatabase(earlier?.copy ?? blankRecord(migrations), (copy) => {
    // Writing over the damage would leave it untold.
    if (earlier?.fault) throw earlier.fault;
    commit(copy, writes);
    writeCopy(copy, file);
  });
}
