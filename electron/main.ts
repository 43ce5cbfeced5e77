import path from 'node:path';
import { app, Menu } from 'electron';
import { openGateway } from './shell/gateway.ts';
import { handlersFor, mayAsk } from './shell/handlers.ts';
import { installMenu } from './shell/menu.ts';
import { Parlour } from './shell/parlour.ts';
import { registerScheme, servePages } from './shell/protocol.ts';
import { lockDownApp, lockDownSession } from './shell/security.ts';
import { isOnlyInstance } from './shell/single-instance.ts';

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
      // A launch during the closing backup would otherwise come to nothing.
      relaunching = true;
      app.relaunch();
    }
  });

  app.on('will-quit', (event) => {
    event.preventDefault();
    if (closing) return;
    closing = true;
    void parlour.close().finally(() => app.exit());
  });
}

/** With no network and a few short sounds, neither service earns a process of its own. */
function spareProcesses(): void {
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
}

function start(folder: string): void {
  lockDownSession();
  servePages(path.join(app.getAppPath(), 'dist', 'renderer'));

  const parlour = new Parlour(folder);
  const report = (error: unknown) => parlour.report(error);
  process.on('uncaughtException', report);
  process.on('unhandledRejection', report);

  openGateway({
    handlers: handlersFor(parlour),
    mayAsk: (sender, type) => mayAsk(parlour, sender, type),
    report,
  });
  installMenu((command) => parlour.issue(command));
  followLifecycle(parlour);
  parlour.show();
}

const userData = app.getPath('userData');

if (isOnlyInstance(userData)) {
  registerScheme();
  lockDownApp();
  spareProcesses();
  // Spares Electron from building a default menu that would only be replaced.
  Menu.setApplicationMenu(null);
  void app.whenReady().then(() => start(userData));
} else {
  app.exit();
}
