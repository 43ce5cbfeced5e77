// The real Orca, on a display and a message bus of its own, with the app in front of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectFocused, test as base } from '../e2e/support/desktop.ts';
import { expect } from '../e2e/support/test.ts';

/** Orca has said all that it will once it has been silent for this long. */
const SILENCE_MS = 2000;

const customizations = (log) => `
import orca.debug, orca.settings
# On a busy machine it would take itself for hung, and end.
orca.settings.timeoutTime = 0
orca.settings.enableKeyEcho = False
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open(${JSON.stringify(log)}, 'w', buffering=1)
`;

class Reader {
  home = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-orca-'));
  log = path.join(this.home, 'orca.log');
  children = [];
  heard = 0;

  async start(display) {
    const folders = { HOME: this.home, XDG_DATA_HOME: this.home, XDG_RUNTIME_DIR: this.home };
    // With no speech server to start, Orca is silent, and only logs what it says.
    this.env = {
      ...display,
      ...folders,
      ACCESSIBILITY_ENABLED: '1',
      GSETTINGS_BACKEND: 'memory',
      SPEECHD_CMD: 'false',
      LANG: 'C.UTF-8',
    };
    fs.mkdirSync(path.join(this.home, 'orca'));
    fs.writeFileSync(
      path.join(this.home, 'orca', 'orca-customizations.py'),
      customizations(this.log),
    );
    fs.writeFileSync(this.log, '');

    const bus = this.spawn('dbus-daemon', '--session', '--print-address');
    const [address] = await once(bus.stdout, 'data');
    this.env.DBUS_SESSION_BUS_ADDRESS = String(address).trim();
    this.spawn('orca');
    await expect
      .poll(() => this.spoken().join(), { timeout: 60_000 })
      .toContain('Screen reader on');
  }

  spawn(program, ...args) {
    const child = spawn(program, args, {
      env: this.env,
      stdio: ['ignore', 'pipe', 'ignore'],
      detached: true,
    });
    this.children.push(child);
    return child;
  }

  spoken() {
    const lines = fs
      .readFileSync(this.log, 'utf8')
      .matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|$)/gm);
    return [...lines].map(([, words]) => words.trim());
  }

  /** All that Orca says from `action` on, until it falls silent. */
  async hears(action) {
    await action();
    let count;
    do {
      count = this.spoken().length;
      await sleep(SILENCE_MS);
    } while (count !== this.spoken().length);
    const words = this.spoken().slice(this.heard, count).join(' ');
    this.heard = count;
    return words.replace(/\s+/g, ' ');
  }

  stop() {
    for (const child of this.children.reverse()) process.kill(-child.pid, 'SIGKILL');
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const test = base.extend({
  orca: async ({ desktop }, use) => {
    const reader = new Reader();
    await reader.start(desktop.env);
    await use(reader);
    reader.stop();
  },

  /** Gives an action that presses real keys, which Orca sees too. */
  keys: ({ desktop }, use) =>
    use(
      (...names) =>
        () =>
          desktop.run('xdotool', 'key', ...names),
    ),

  app: async ({ orca, unlaunched: app }, use) => {
    await app.launch({ env: orca.env, args: ['--force-renderer-accessibility'] });
    await orca.hears(async () => {
      await app.settings({ muted: true, tips: false });
      await expectFocused(app, app.page);
    });
    await use(app);
    await app.quit();
  },
});
