// The renderer reloads in place. A change to the main process or the preload restarts the app.
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { readScriptArguments } from './setup/arguments.mjs';
import { copyWindowIcon } from './setup/bundle.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { launch } from './setup/launch.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { announce, root } from './setup/run.mjs';

const switches = readScriptArguments();
await ensurePackages();
const electron = ensureElectron();
const { build, createServer } = await import('vite');
const { mainConfig, preloadConfig, rendererConfig } = await import('./vite.mjs');

// What is built from here on is not what the stamp vouches for.
fs.rmSync(path.join(root, 'dist/.stamp'), { force: true });
copyWindowIcon();

const server = await createServer({ ...rendererConfig, server: { host: '127.0.0.1' } });
await server.listen();
process.env.PARLOUR_DEV_SERVER = server.resolvedUrls?.local[0];

/** @type {import('node:child_process').ChildProcess | undefined} */
let app;
let restarting = false;
/** The bundles that are being built, or that failed to build. */
const unready = new Set([mainConfig, preloadConfig]);

async function restart() {
  if (restarting || unready.size > 0) return;
  restarting = true;
  if (app) {
    app.removeAllListeners('exit').kill();
    await once(app, 'exit');
  }
  announce('Opening Parlour');
  app = launch(electron, switches);
  restarting = false;
}

/** @param {import('vite').InlineConfig} config */
async function watch(config) {
  const watcher = await build({
    ...config,
    build: { ...config.build, emptyOutDir: false, watch: {} },
  });
  if (!('on' in watcher)) return;
  watcher.on('event', ({ code }) => {
    if (code === 'BUNDLE_START') unready.add(config);
    if (code !== 'BUNDLE_END') return;
    unready.delete(config);
    void restart();
  });
}

await Promise.all([mainConfig, preloadConfig].map(watch));
