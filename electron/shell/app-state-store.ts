import type { AppState } from '../../shared/ipc.ts';
import { isSuccess, type Notice } from '../../shared/notices.ts';
import { HOME } from '../../shared/screen.ts';
import { defaultSettings } from '../../shared/settings.ts';

const MOST_WARNINGS = 3;

/** The state that the windows draw, and the one place from which its changes go out. */
export class AppStateStore {
  state: AppState = {
    language: 'en',
    settings: defaultSettings(),
    guests: [],
    screen: HOME,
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
    const earlier = this.state.notices.filter(
      (posted) =>
        !isSuccess(posted.notice) && JSON.stringify(posted.notice) !== JSON.stringify(notice),
    );
    const kept = isSuccess(notice) ? earlier : earlier.slice(1 - MOST_WARNINGS);
    this.publish({ notices: [...kept, { id: ++this.lastNotice, notice }] });
  }

  dismiss(id: number): void {
    this.publish({ notices: this.state.notices.filter((posted) => posted.id !== id) });
  }
}
