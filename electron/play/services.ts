import type { ActReply, ActRequest } from '../../shared/actions.ts';
import type { Reply } from '../../shared/ipc.ts';
import type { Notice } from '../../shared/notices.ts';
import type { Back, Content } from '../../shared/screen.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Answer } from '../../shared/table.ts';
import type { Pool } from '../background/pool.ts';
import type { ParlourRecord } from '../record/index.ts';

/** Whatever runs a screen: a table, a Review, an exercise or Home. */
export interface ScreenOwner {
  /** It calls `show` with its content, and again whenever that changes. */
  enter(show: (content: Content) => void): void;
  leave(): void;
  act?(request: ActRequest): ActReply;
  preview?(move: string): Reply<'preview'>;
}

export interface WayBack {
  to: Back | null;
  go(): Answer;
}

/** What the shell gives to every feature. */
export interface Services {
  record: ParlourRecord;
  pool: Pool;
  router: {
    readonly owner: ScreenOwner | null;
    go(owner: ScreenOwner, back?: WayBack): void;
    /** For a screen that is about to open: it leads to the present one, as that was left. */
    wayBackHere(): WayBack;
  };
  settings: {
    readonly current: Settings;
    change(changes: Partial<Settings>): void;
  };
  notify(notice: Notice): void;
  /** Logs and shows an unexpected error. */
  report(error: unknown): void;
}
