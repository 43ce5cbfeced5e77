// Whatever is tried here is aimed at the test's own files or its own server on the loopback.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../build/setup/run.mjs';
import { infoOf, GAME_IDS } from '../../shared/games/index.ts';
import { activityUntilQuit, fetchUnguarded, launchWithNetLog } from './support/net-log.ts';
import { errorLogOf } from './support/processes.ts';
import { beginGame, concede, expectPosition } from './support/record.ts';
import { expect, test as base } from './support/test.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const server = http.createServer((_request, response) => response.end('Hello'));
    const seen = { connections: 0 };
    server.on('connection', () => seen.connections++);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(Object.assign(seen, { url: `http://127.0.0.1:${server.address().port}/` }));
    server.closeAllConnections();
    server.close();
  },
});

const ask = (page, type, payload) =>
  page.evaluate((message) => window.parlour.request(...message), [type, payload]);

test('no network request is made from launch to quit', async ({ unlaunched: app, server }) => {
  await launchWithNetLog(app);
  await app.settings({ speed: 'instant' });
  for (const game of GAME_IDS) {
    await app.deal(game, infoOf(game).defaultOptions);
    await app.type('mispeled wurds for a spellchecker');
  }
  await beginGame(app);
  await concede(app);
  await app.button('Review').click();
  for (const item of ['Instructions', 'Settings', 'About']) {
    await app.menu(item);
    await expect(app.dialog).toBeVisible();
    await app.page.keyboard.press('Escape');
  }
  await app.openStatistics();
  expect(await activityUntilQuit(app, `${server.url}end`)).toEqual([]);

  // Node's own sockets would pass that log by, so main must not even load them.
  const built = path.join(root, 'dist', 'electron');
  const scripts = fs.readdirSync(built, { recursive: true }).filter((name) => /js$/.test(name));
  expect(scripts).toContain('main.js');
  const networking = /["'`](node:)?(net|tls|https?|http2|dgram|dns)["'`]|\bfetch\(|WebSocket/;
  const uses = (name) => networking.test(fs.readFileSync(path.join(built, name), 'utf8'));
  expect(scripts.filter(uses)).toEqual([]);
});

test('the network check does see a request', async ({ unlaunched: app, server }) => {
  await launchWithNetLog(app);
  await fetchUnguarded(app, `${server.url}leak`);
  expect(server.connections).toBeGreaterThan(0);
  const activity = await activityUntilQuit(app, `${server.url}end`);
  expect(activity.join('\n')).toContain(`${server.url}leak`);
});

test('every request is checked for its shape and size', async ({ app }) => {
  const table = await beginGame(app);
  const { id, revision } = table;
  const filter = { game: 'malatro', period: 'all', level: null, unassisted: false };
  for (const [type, payload] of [
    ['no-such-request', null],
    ['constructor', null],
    [7, null],
    ['hello', undefined],
    ['command', 'format-disk'],
    ['act', '7C'],
    ['act', { id, revision: -1, action: { type: 'undo' } }],
    ['act', { id, revision, action: { type: 'undo', extra: true } }],
    ['act', { action: { type: 'undo' } }],
    ['settings', { volume: 101 }],
    ['statistics', { ...filter, game: "' OR 1 = 1" }],
    ['history', { filter, page: 0.5 }],
    ['dismiss', 1n],
  ]) {
    expect(await ask(app.page, type, payload)).toEqual({ ok: false, error: 'shape' });
  }
  const pasted = {
    id,
    revision,
    action: { type: 'text', text: 'x'.repeat(20_000), selection: [] },
  };
  expect(await ask(app.page, 'act', pasted)).toEqual({ ok: false, error: 'size' });

  await expectPosition(app, table);
  expect(fs.existsSync(errorLogOf(app))).toBe(false);
});

test('every request is checked for its sender', async ({ app }) => {
  const table = await beginGame(app);
  const refused = { ok: false, error: 'sender' };
  const statistics = await app.openStatistics();
  const concession = { id: table.id, revision: table.revision, action: { type: 'concede' } };
  expect(await ask(statistics, 'act', concession)).toEqual(refused);
  expect((await ask(statistics, 'hello', null)).value.screen.kind).toBe('home');

  // Neither another window on our address, nor our window on another address.
  const answers = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
    const ours = BrowserWindow.getAllWindows().find((one) => /Statistics/.test(one.getTitle()));
    const preload = `${app.getAppPath()}/dist/electron/preload.cjs`;
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL(ours.webContents.getURL());
    await ours.loadURL('data:text/html,Elsewhere');
    const hello = (one) => one.webContents.executeJavaScript(`parlour.request('hello', null)`);
    return Promise.all([stranger, ours].map(hello));
  });
  expect(answers).toEqual([refused, refused]);
  await expectPosition(app, table);
});

test('a page has no Node, no permission and no way out', async ({ app, server }) => {
  const ownFile = pathToFileURL(path.join(root, 'package.json')).href;
  for (const page of [app.page, await app.openStatistics()]) {
    const window = await app.electron.browserWindow(page);
    expect(await window.evaluate((one) => one.webContents.getLastWebPreferences())).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
    });

    const found = await page.evaluate(
      async (urls) => {
        const script = Object.assign(document.createElement('script'), { text: 'window.ran = 1' });
        document.head.append(script);
        const fetches = await Promise.allSettled(urls.map((url) => fetch(url)));
        return {
          globals: ['require', 'process', 'Buffer', 'ran'].filter((name) => name in window),
          bridge: Object.keys(window.parlour).sort(),
          fetched: fetches.filter(({ status }) => status === 'fulfilled').length,
          opened: urls.map((url) => window.open(url)).filter(Boolean).length,
          notifications: await Notification.requestPermission(),
          clipboard: (await navigator.permissions.query({ name: 'clipboard-read' })).state,
        };
      },
      [server.url, ownFile],
    );
    expect(found).toEqual({
      globals: [],
      bridge: ['onUpdate', 'platform', 'request'],
      fetched: 0,
      opened: 0,
      notifications: 'denied',
      clipboard: 'denied',
    });

    const wasStopped = await window.evaluate(({ webContents }, url) => {
      void webContents.executeJavaScript(`location.assign('${url}')`);
      return new Promise((resolve) => {
        webContents.once('will-navigate', (event) => resolve(event.defaultPrevented));
      });
    }, server.url);
    expect(wasStopped).toBe(true);
    expect(await page.evaluate(() => location.origin)).toBe('parlour://app');
  }

  const fromMain = ({ net }, url) => net.fetch(url).then(() => 'fetched', String);
  expect(await app.electron.evaluate(fromMain, server.url)).toContain('ERR_BLOCKED_BY_CLIENT');
  expect([server.connections, app.electron.windows().length]).toEqual([0, 2]);

  // The engine reports each thing that it refused.
  const isRefusal = /Content Security Policy|Not allowed to load local resource/;
  app.errors = app.errors.filter((error) => !isRefusal.test(error));
});

test('the app protocol serves the pages and nothing beside them', async ({ app }) => {
  const fetchFromMain = (url) =>
    app.electron.evaluate(async ({ net }, address) => {
      const { status, headers } = await net.fetch(address);
      return { status, policy: headers.get('content-security-policy') };
    }, url);

  expect(await fetchFromMain('parlour://app/index.html')).toEqual({
    status: 200,
    policy: expect.stringMatching(/^default-src 'none'; script-src 'self'; style-src 'self';/),
  });
  for (const address of [
    'app/../electron/main.js',
    'app/%2e%2e/electron/main.js',
    'app/..%2felectron%2fmain.js',
    'app/..%5celectron%5cmain.js',
    `app/${root}/dist/electron/main.js`,
    'app/assets',
    'app/%00.js',
    'other/index.html',
  ]) {
    expect((await fetchFromMain(`parlour://${address}`)).status, address).toBe(404);
  }
});
