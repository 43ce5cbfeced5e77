import { contextBridge, ipcRenderer } from 'electron';
import { REQUEST_CHANNEL, UPDATE_CHANNEL } from '../shared/channels.ts';
import type { Bridge, Update } from '../shared/ipc.ts';

const bridge: Bridge = {
  platform: process.platform,
  request: (type, payload) => ipcRenderer.invoke(REQUEST_CHANNEL, type, payload),
  onUpdate(listener) {
    ipcRenderer.on(UPDATE_CHANNEL, (_event, update: Update) => listener(update));
  },
};

contextBridge.exposeInMainWorld('parlour', bridge);
