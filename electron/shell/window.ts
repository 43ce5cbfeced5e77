import path from 'node:path';
import { app, BrowserWindow, type WebContents } from 'electron';
import { UPDATE_CHANNEL } from '../../shared/channels.ts';
import type { Update } from '../../shared/ipc.ts';
import { t } from '../../shared/words/index.ts';
import type { ParlourRecord } from '../record/index.ts';
import { keepOnScreen } from './displays.ts';
import { PAGES } from './protocol.ts';

const KINDS = {
  main: {
    page: 'index.html',
    title: () => t('app.name'),
    size: { width: 1280, height: 800 },
    smallest: { minWidth: 960, minHeight: 520 },
  },
  statistics: {
    page: 'statistics.html',
    title: () => t('app.window', { title: t('command.statistics') }),
    size: { width: 1040, height: 760 },
    smallest: { minWidth: 760, minHeight: 520 },
  },
};

/** Long enough that a page which crashes on loading does not spin. */
const RELOAD_DELAY_MS = 250;

interface WindowServices {
  record: ParlourRecord;
  onCrash(reason: string): void;
  onClosed?(): void;
  /** A new page is on its way, and has yet to say hello. */
  onLoading?(): void;
}

/** One of the app's windows, which may be open or not. It reopens where it was. */
export class AppWindow {
  browserWindow: BrowserWindow | null = null;
  private readonly kind: keyof typeof KINDS;
  private readonly services: WindowServices;
  /** Updates held for a page that has not said hello yet. Null once it has. */
  private backlog: Update[] | null = [];

  constructor(kind: keyof typeof KINDS, services: WindowServices) {
    this.kind = kind;
    this.services = services;
  }

  /** Opens the window, or brings it to the front. */
  show(): void {
    if (!this.browserWindow) {
      this.browserWindow = this.create();
      return;
    }
    if (this.browserWindow.isMinimized()) this.browserWindow.restore();
    if (!this.browserWindow.isFocused()) this.browserWindow.focus();
  }

  owns(contents: WebContents): boolean {
    return this.browserWindow?.webContents === contents;
  }

  send(update: Update): void {
    if (!this.browserWindow) return;
    // A page gets the whole state with its hello, so only other updates need to wait for it.
    if (this.backlog && update.type !== 'state') this.backlog.push(update);
    if (!this.backlog) this.browserWindow.webContents.send(UPDATE_CHANNEL, update);
  }

  greet(): void {
    const backlog = this.backlog ?? [];
    this.backlog = null;
    for (const update of backlog) this.send(update);
  }

  private create(): BrowserWindow {
    const { page, title, size, smallest } = KINDS[this.kind];
    const { record, onCrash, onClosed, onLoading } = this.services;
    const built = path.join(app.getAppPath(), 'dist');
    const placementKey = `window.${this.kind}`;

    const window = new BrowserWindow({
      ...size,
      ...smallest,
      title: title(),
      icon: path.join(built, 'icon.png'),
      useContentSize: true,
      backgroundColor: '#1b120d',
      webPreferences: {
        preload: path.join(built, 'electron', 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
      },
    });
    window.loadURL(PAGES + page).catch(() => {
      // Closing or crashing while it loads; both are dealt with below.
    });

    keepOnScreen(window, record.setting(placementKey));

    window.on('close', () => {
      const maximized = window.isMaximized();
      record.saveSetting(placementKey, { ...window.getNormalBounds(), maximized });
    });
    window.on('closed', () => {
      this.browserWindow = null;
      this.backlog = [];
      onClosed?.();
    });
    window.webContents.on('did-start-loading', () => onLoading?.());
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      this.backlog = [];
      onCrash(reason);
      setTimeout(() => window.isDestroyed() || window.reload(), RELOAD_DELAY_MS);
    });
    return window;
  }
}
