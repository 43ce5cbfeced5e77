import { app, session } from 'electron';
import { PAGES } from './protocol.ts';

/** Must run before the app is ready. */
export function lockDownApp(): void {
  // Chromium makes requests of its own. No host name resolves, so none gets out.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('disable-background-networking');
  app.commandLine.appendSwitch('disable-component-update');

  app.on('session-created', (created) => {
    // Some versions fetch dictionaries even with the spellchecker off.
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      const isReload = event.url === contents.getURL();
      if (!isReload) event.preventDefault();
    });
  });
}

export function lockDownSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());

  const hotReload = PAGES.replace(/^http/, 'ws');
  const urls = ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, ({ url }, decide) => {
    decide({ cancel: !url.startsWith(PAGES) && !url.startsWith(hotReload) });
  });
}
