// The yardstick: a window of Parlour's size that does nothing but answer a click over IPC.
import path from 'node:path';
import { app, BrowserWindow, ipcMain } from 'electron';

void app.whenReady().then(() => {
  let clicks = 0;
  ipcMain.handle('click', () => ++clicks);
  const webPreferences = { preload: path.join(import.meta.dirname, 'preload.cjs') };
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    useContentSize: true,
    webPreferences,
  });
  void window.loadFile(path.join(import.meta.dirname, 'index.html'));
});
