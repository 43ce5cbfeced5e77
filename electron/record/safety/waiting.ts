// What cannot be written to the record waits in a small record of its own, beside it.
import fs from 'node:fs';
import path from 'node:path';
import { withDatabase } from './checks.ts';
import { writeCopy } from './copies.ts';
import type { Migrations } from '../store/migrations.ts';
import { readRecord } from './reading.ts';
import { blankRecord } from '../store/schema.ts';
import { commit, type Write } from '../store/write.ts';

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
    // Overwriting a damaged file would hide the loss from the player.
    if (earlier?.damage) throw earlier.damage;
    commit(copy, writes);
    writeCopy(copy, file);
  });
}
