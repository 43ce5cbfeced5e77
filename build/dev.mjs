// The renderer reloads in place. A change to the main process restarts the app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { ensureElectron, sandboxFlags } from './setup/electron.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { announce, root } from './setup/run.mjs';

await ensurePackages();
const electron = ensureElectron();
const { build, createServer } = await import('vite');
const { mainConfig, preloadConfig, rendererConfig } = await import('./vite.mjs');

// What is built from here on is not what the stamp vouches for.
fs.rmSync(path.join(root, 'dist/.stamp'), { force: true });

const server = await createServer({ ...rendererConfig, server: { host: '127.0.0.1' } });
await server.listen();
const env = { ...process.env, PARLOUR_DEV_SERVER: server.resolvedUrls?.local[0] };

/** @type {import('node:child_process').ChildProcess | undefined} */
let app;

async function restart() {
  if (app) {
    app.removeAllListeners('exit').kill();
    await once(app, 'exit');
  }
  announce('Opening Parlour');
  app = spawn(electron, [root, ...sandboxFlags, ...process.argv.slice(2)], {
    stdio: 'inherit',
    env,
  });
  app.on('exit', (code) => process.exit(code));
}

await build(preloadConfig);
const watcher = await build({
  ...mainConfig,
  build: { ...mainConfig.build, emptyOutDir: false, watch: {} },
});
if ('on' in watcher) {
  watcher.on('event', ({ code }) => (code === 'BUNDLE_END' ? restart() : undefined));
}
