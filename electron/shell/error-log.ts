import fs from 'node:fs';
import path from 'node:path';
import { inspect } from 'node:util';

const LARGEST_LOG_BYTES = 1_000_000;

/** Appends to errors.log in the folder, and returns its path, or null if it cannot be written. */
export function logError(folder: string, error: unknown): string | null {
  const file = path.join(folder, 'errors.log');
  try {
    const size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > LARGEST_LOG_BYTES) fs.renameSync(file, path.join(folder, 'errors.old.log'));
    fs.appendFileSync(
      file,
      `${new Date().toISOString()} ${inspect(error, { depth: 3, maxArrayLength: null })}\n\n`,
    );
    return file;
  } catch {
    return null;
  }
}
