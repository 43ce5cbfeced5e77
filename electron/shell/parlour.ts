import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { app, nativeTheme } from 'electron';
import { actsOnGame, type Command } from '../../shared/commands.ts';
import type { AppState } from '../../shared/ipc.ts';
import { localDay, type Recovery } from '../../shared/record.ts';
import { messageOf } from '../record/store/errors.ts';
import { ParlourRecord } from '../record/index.ts';
import { Core } from './core.ts';
import { AppStateStore } from './app-state-store.ts';
import { logError } from './error-log.ts';
import { LanguageKeeper } from './language.ts';
import { enableCommands, installMenu } from './menu.ts';
import { isPickingFile } from './pickers.ts';
import { guardQuit } from './quit-guard.ts';
import { AppWindow } from './window.ts';

const DAY_CHECK_MS = 3000;

/** The sweep waits until the window is up. */
const SWEEP_MS = 1500;

/** The running app: its record, its tables and its windows, joined together. */
export class Parlour {
  readonly store = new AppStateStore((changes) => this.tellWindows(changes));
  readonly record: ParlourRecord;
  readonly core: Core;
  readonly mainWindow: AppWindow;
  readonly statisticsWindow: AppWindow;
  private readonly folder: string;
  private readonly language = new LanguageKeeper((language) => {
    installMenu(language, (command) => this.issue(command));
    enableCommands(this.store.state.screen);
    this.store.publish({ language });
  });
  private readonly guardQuit = guardQuit({
    wouldLose: () => this.record.wouldLose(),
    backUp: () => this.issue('back-up'),
  });
  /** Empty while the record opens, which may already have something to say. */
  private windows: AppWindow[] = [];

  constructor(folder: string) {
    this.folder = folder;
    const record = new ParlourRecord(folder, {
      onNotice: (notice) => {
        logError(folder, notice);
        this.store.post({ kind: 'record', notice });
        if ('keptAs' in notice) queueMicrotask(() => this.takeUpRecovered(notice));
      },
      onChange: () => queueMicrotask(() => this.recordChanged()),
    });
    this.record = record;

    this.core = new Core({
      record,
      startWorker: () =>
        new Worker(path.join(app.getAppPath(), 'dist', 'electron', 'worker.js'), {
          // Left alone, V8 keeps megabytes ready for garbage that the search hardly makes.
          resourceLimits: { maxYoungGenerationSizeMb: 3 },
        }),
      publish: (changes) => this.store.publish(changes),
      notify: (notice) => this.store.post(notice),
      report: (error) => this.report(error),
    });

    const onCrash = (reason: string) => logError(folder, `A window's process ended: ${reason}`);
    const onClosed = () => this.mainWindowClosed();
    const onLoading = () => this.core.tables.current?.dropCurtain();
    this.mainWindow = new AppWindow('main', { record, onCrash, onClosed, onLoading });
    this.statisticsWindow = new AppWindow('statistics', { record, onCrash });
    this.windows = [this.mainWindow, this.statisticsWindow];
    this.recordChanged();
    this.watchTheDay();
    setTimeout(() => void record.sweep(this.core.pool), SWEEP_MS).unref();
    app.on('before-quit', this.guardQuit);
  }

  /** Nothing can be shown before this. */
  loadLanguage(): Promise<void> {
    this.core.settings.load();
    return this.language.follow(this.core.settings.current);
  }

  /** Brings up the main window, at the table where the player left off. */
  show(): void {
    const wasClosed = !this.mainWindow.browserWindow;
    this.mainWindow.show();
    if (!wasClosed) return;
    if (process.platform !== 'darwin') this.mainWindow.browserWindow?.on('close', this.guardQuit);
    this.core.open();
  }

  /** The main window carries out every command but Quit, which must work without it. */
  issue(command: Command): void {
    if (command === 'quit') return app.quit();
    // On macOS the menu's keys still work while a picker is open.
    if (actsOnGame(command) && isPickingFile()) return;
    this.show();
    this.mainWindow.send({ type: 'command', command });
  }

  /** An unexpected error is logged and shown, and the app carries on. */
  report(error: unknown): void {
    const message = messageOf(error);
    this.store.post({ kind: 'error', message, log: logError(this.folder, error) });
  }

  async close(): Promise<void> {
    this.core.close();
    await this.record.close();
  }

  private mainWindowClosed(): void {
    this.core.close();
    if (process.platform !== 'darwin') app.quit();
  }

  /** A recovery may bring back settings, and a record that was behind may gain moves and endings. */
  private takeUpRecovered({ code }: Recovery): void {
    if (!this.mainWindow.browserWindow) return;
    if (code === 'behind') this.core.open();
    else this.core.settings.load();
  }

  /** A timer set for midnight would miss a sleep, a journey or a change of the clock. */
  private watchTheDay(): void {
    let day = localDay(Date.now());
    setInterval(() => {
      if (day === localDay(Date.now())) return;
      day = localDay(Date.now());
      this.recordChanged();
    }, DAY_CHECK_MS).unref();
  }

  private recordChanged(): void {
    const recordRevision = this.store.state.recordRevision + 1;
    this.store.publish({
      recordRevision,
      trouble: this.record.trouble,
      guests: this.record.guests(),
    });
  }

  private tellWindows(changes: Partial<AppState>): void {
    if (changes.settings) {
      nativeTheme.themeSource = changes.settings.theme;
      void this.language.follow(changes.settings);
    }
    const isAboutPlay = 'screen' in changes;

    const audience = isAboutPlay ? this.windows.slice(0, 1) : this.windows;
    for (const window of audience) window.send({ type: 'state', changes });
    if (isAboutPlay) enableCommands(this.store.state.screen);
  }
}
