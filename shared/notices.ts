import type { Problem, RecordNotice } from './record.ts';

export type Errand = 'back-up' | 'restore' | 'merge' | 'export' | 'clear';

/** News for the player, shown in the window. A warning stays until it is dismissed. */
export type Notice =
  | { kind: 'record'; notice: RecordNotice }
  | { kind: 'done'; errand: Errand; file: string }
  | { kind: 'failed'; errand: Errand; problem: Problem }
  | { kind: 'backups-folder'; folder: string }
  | { kind: 'copied'; code: string }
  /** A saved game's moves do not lead to its position, from which it goes on. */
  | { kind: 'lost-log' }
  | { kind: 'error'; message: string; log: string | null };

/** A success goes by itself, and gives way to the next. */
export const isSuccess = ({ kind }: Notice): boolean =>
  kind === 'done' || kind === 'copied' || kind === 'backups-folder';
