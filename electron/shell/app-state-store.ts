import type { AppState } from '../../shared/ipc.ts';
import type { Notice } from '../../shared/notices.ts';
import { DEFAULT_SETTINGS } from '../../shared/settings.ts';

const MOST_NOTICES = 3;

/** The state that the windows draw, and the one place from which its changes go out. */
export class AppStateStore {
  state: AppState = {
    language: 'en',
    settings: DEFAULT_SETTINGS,
    table: null,
    review: null,
    notices: [],
    trouble: null,
    recordRevision: 0,
  };
  private lastNotice = 0;
  private readonly onChange: (changes: Partial<AppState>) => void;

  constructor(onChange: (changes: Partial<AppState>) => void) {
    this.onChange = onChange;
  }

  publish(changes: Partial<AppState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(changes);
  }

  post(notice: Notice): void {
    const differs = (other: Notice) => JSON.stringify(other) !== JSON.stringify(notice);
    const others = this.state.notices.filter((posted) => differs(posted.notice));
    const notices = [...others, { id: ++this.lastNotice, notice }];
    this.publish({ notices: notices.slice(-MOST_NOTICES) });
  }

  dismiss(id: number): void {
    this.publish({ notices: this.state.notices.filter((posted) => posted.id !== id) });
  }
}
