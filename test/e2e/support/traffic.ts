import { REQUEST_CHANNEL } from '../../../shared/channels.ts';

/** From now on notes each request of the main window, and each reply and update that it gets. */
export function watchTraffic(app) {
  return app.electron.evaluate(({ BrowserWindow, ipcMain }, channel) => {
    const traffic = (globalThis.traffic = []);
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const send = webContents.send.bind(webContents);
    webContents.send = (name, update) => {
      traffic.push(JSON.stringify({ got: update, table: update.changes?.screen }));
      send(name, update);
    };

    // Electron has no public way to listen in on a handler.
    const handle = ipcMain._invokeHandlers.get(channel);
    ipcMain.removeHandler(channel);
    ipcMain.handle(channel, async (event, type, payload) => {
      traffic.push(JSON.stringify({ asked: payload?.action?.type ?? type }));
      const reply = await handle(event, type, payload);
      traffic.push(JSON.stringify({ got: reply, table: reply.value?.screen }));
      return reply;
    });
  }, REQUEST_CHANNEL);
}

/** All that has been noted since the last call. */
export async function takeTraffic(app) {
  return JSON.parse(await app.electron.evaluate(() => `[${globalThis.traffic.splice(0)}]`));
}
