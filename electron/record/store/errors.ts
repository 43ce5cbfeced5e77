import type { Done, Problem, Trouble } from '../../../shared/record.ts';

/** A failure whose cause is already known by name. */
export class StorageError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** SQLite's and the system's error codes, by what they mean to the player. */
const CAUSES = [
  ['damaged', /^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/],
  ['disk-full', /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT|EFBIG)/],
  ['read-only', /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS)/],
  ['locked', /^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/],
  ['not-found', /^(ENOENT|ENOTDIR)/],
  ['not-a-file', /^EISDIR/],
] as const;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function problemOf(error: unknown): Problem {
  if (error instanceof StorageError) return error.problem;
  const errorCode = error instanceof Error && 'code' in error ? String(error.code) : '';
  // SQLite has no code of its own for this fault in a header.
  if (messageOf(error) === 'unsupported file format') return { code: 'damaged' };
  const cause = CAUSES.find(([, pattern]) => pattern.test(errorCode));
  return cause ? { code: cause[0] } : { code: 'other', detail: messageOf(error) };
}

export function troubleOf(error: unknown): Trouble {
  const { code } = problemOf(error);
  if (code === 'disk-full' || code === 'read-only' || code === 'locked') return { code };
  if (code === 'newer-file') return { code: 'newer-release' };
  return { code: 'other', detail: messageOf(error) };
}

/** Whether the file's contents are at fault, rather than the disk or its permissions. */
export function isDamage(error: unknown): boolean {
  return ['damaged', 'cut-off', 'not-a-record'].includes(problemOf(error).code);
}

export function attempt<Value>(task: () => Value): Done<Value> {
  try {
    return { ok: true, value: task() };
  } catch (error) {
    return { ok: false, problem: problemOf(error) };
  }
}
