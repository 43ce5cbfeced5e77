// eslint-disable-next-line @typescript-eslint/no-require-imports -- a sandboxed preload is CommonJS
const { ipcRenderer } = require('electron');

addEventListener('click', async ({ target }) => {
  target.textContent = await ipcRenderer.invoke('click');
});
