// Playwright's key presses skip the system and the native menu. These come through both.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test as base } from './test.ts';

/** The X key codes, which are places on the keyboard whatever its layout. */
const PLACES = { Ctrl: 37, Shift: 50, Q: 24, W: 25, R: 27, Y: 29, I: 31, Z: 52, X: 53, 7: 16 };
const SIGNS = { ',': 59, '.': 60, '/': 61 };

/** A display of its own with a window manager, so that no other test loses its focus or layout. */
class Desktop {
  children = [];
  env = null;

  async start(size) {
    const stdio = ['ignore', 'pipe', 'ignore'];
    const options = ['-displayfd', '1', '-screen', '0', `${size}x24`, '-noreset'];
    const server = spawn('Xvfb', options, { stdio });
    const [number] = await once(server.stdout, 'data');
    this.env = { ...process.env, DISPLAY: `:${String(number).trim()}` };
    const manager = spawn('openbox', ['--startup', 'echo ready'], { env: this.env, stdio });
    this.children = [manager, server];
    await once(manager.stdout, 'data');
  }

  /** Runs Wayland inside it, with a display of each size. Returns the environment for an app. */
  async startWayland(folder, sizes) {
    const config = path.join(folder, 'weston.ini');
    const outputs = sizes.map((size, place) => `[output]\nname=X${place}\nmode=${size}\n`);
    fs.writeFileSync(config, outputs.join(''));
    const env = { ...this.env, XDG_RUNTIME_DIR: folder };
    const options = [
      '--backend=x11-backend.so',
      '--use-pixman',
      `--config=${config}`,
      `--output-count=${sizes.length}`,
    ];
    this.children.unshift(
      spawn('weston', [...options, '--socket=wayland'], { env, stdio: 'ignore' }),
    );
    await expect.poll(() => fs.existsSync(path.join(folder, 'wayland'))).toBe(true);
    return { ...env, WAYLAND_DISPLAY: 'wayland', XDG_SESSION_TYPE: 'wayland' };
  }

  run(program, ...args) {
    return execFileSync(program, args.map(String), { env: this.env, encoding: 'utf8' });
  }

  setLayout(layout) {
    // The first press gives the server its keyboard, which would otherwise undo the layout.
    this.press('Shift');
    this.run('setxkbmap', layout);
  }

  /** Keys are named by their places on an English keyboard: "Ctrl+Z". */
  down(keys) {
    this.run('xdotool', ...placesOf(keys).flatMap((place) => ['keydown', place]));
  }

  up(keys) {
    const places = placesOf(keys).reverse();
    this.run('xdotool', ...places.flatMap((place) => ['keyup', place]));
  }

  press(keys) {
    this.run('xdotool', 'key', placesOf(keys).join('+'));
  }
}

const placesOf = (keys) => keys.split('+').map((key) => PLACES[key] ?? SIGNS[key]);

export const test = base.extend({
  screenSize: ['1600x1000', { option: true }],

  desktop: async ({ screenSize }, use) => {
    base.skip(process.platform !== 'linux', 'needs an X server');
    const desktop = new Desktop();
    await desktop.start(screenSize);
    await use(desktop);
    for (const child of desktop.children) child.kill();
  },

  app: async ({ desktop, unlaunched: app }, use) => {
    await app.launch({ env: desktop.env });
    await app.settings({ speed: 'instant', muted: true, pace: 'automatic' });
    await expectFocused(app, app.page);
    await use(app);
    await app.quit();
  },
});

export async function expectFocused(app, page) {
  const window = await app.electron.browserWindow(page);
  await expect.poll(() => window.evaluate((one) => one.isFocused())).toBe(true);
}
