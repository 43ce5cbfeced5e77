import path from 'node:path';
import { app, dialog, Menu } from 'electron';
import { t, useLanguage } from '../shared/words/index.ts';
import { messageOf } from './record/store/errors.ts';
import { logError } from './shell/error-log.ts';
import { openGateway } from './shell/gateway.ts';
import { handlersFor, mayAsk } from './shell/handlers.ts';
import { systemLanguage } from './shell/language.ts';
import { Parlour } from './shell/parlour.ts';
import { registerScheme, servePages } from './shell/protocol.ts';
import { lockDownApp, lockDownSession } from './shell/security.ts';
import { isOnlyInstance, relaunchAtExit } from './shell/single-instance.ts';

function followLifecycle(parlour: Parlour): void {
  let closing = false;

  app.on('activate', () => {
    if (!closing) parlour.show();
  });
  app.on('window-all-closed', () => {
    // Closing the main window quits, except on macOS. Electron would quit there too.
  });

  let relaunching = false;
  app.on('second-instance', () => {
    if (!closing) {
      parlour.show();
    } else if (!relaunching) {
      // A second launch during the closing backup would otherwise be ignored.
      relaunching = true;
      relaunchAtExit();
    }
  });

  function close(): void {
    if (closing) return;
    closing = true;
    void parlour.close().finally(() => app.exit());
  }

  app.on('will-quit', (event) => {
    event.preventDefault();
    close();
  });
  // At shutdown and log-off, Windows sends this in place of the events of a quit.
  app.on('browser-window-created', (_event, window) => window.on('session-end', close));
  // This is how `npm start` and the `parlour` command pass on Ctrl+C.
  process.on('message', (message) => {
    if (message === 'quit' && !closing) app.quit();
  });
}

/** Chromium reads only the last of each switch, so the user's own features are carried along. */
function addFeature(name: string, feature: string): void {
  const features = [app.commandLine.getSwitchValue(name), feature];
  app.commandLine.appendSwitch(name, features.filter(Boolean).join());
}

/** With no network and a few short sounds, neither service needs its own process. */
function spareProcesses(): void {
  addFeature('enable-features', 'NetworkServiceInProcess2');
  addFeature('disable-features', 'AudioServiceOutOfProcess');
}

const PAGE_FLAGS = [
  // A page makes little garbage, and V8 would keep megabytes ready for it.
  '--optimize-for-size',
  // V8's compilers wait for the page to collect garbage, while the page may wait for a thread to
  // paint it. A small machine has only three such threads, so the compilers must leave one free.
  '--max-opt=2',
  '--concurrent-maglev-max-threads=1',
];

function tunePages(): void {
  const flags = [...PAGE_FLAGS, app.commandLine.getSwitchValue('js-flags')];
  app.commandLine.appendSwitch('js-flags', flags.join(' '));
}

/** With no window yet, the process would otherwise stay, unseen, and block every later launch. */
async function giveUp(folder: string, error: unknown): Promise<void> {
  console.error(error);
  await useLanguage(systemLanguage());
  const log = logError(folder, error);
  const message = messageOf(error);
  const text = log ? t('app.cannot-start-details', { message, log }) : message;
  dialog.showErrorBox(t('app.cannot-start'), text);
  app.exit(1);
}

async function start(folder: string): Promise<void> {
  lockDownSession();
  servePages(path.join(app.getAppPath(), 'dist', 'renderer'));

  const parlour = new Parlour(folder);
  await parlour.loadLanguage();
  const report = (error: unknown) => parlour.report(error);
  process.on('uncaughtException', report);
  process.on('unhandledRejection', report);

  openGateway({
    handlers: handlersFor(parlour),
    mayAsk: (sender, type) => mayAsk(parlour, sender, type),
    report,
  });
  followLifecycle(parlour);
  parlour.show();
}

const userData = app.getPath('userData');

if (isOnlyInstance(userData)) {
  registerScheme();
  lockDownApp();
  // Sound and pages have been tried this way only on Linux.
  if (process.platform === 'linux') spareProcesses();
  tunePages();
  // Spares Electron from building a default menu that would only be replaced.
  Menu.setApplicationMenu(null);
  app
    .whenReady()
    .then(() => start(userData))
    .catch((error: unknown) => giveUp(userData, error));
} else {
  app.exit();
}
