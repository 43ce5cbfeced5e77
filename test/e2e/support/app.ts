import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { _electron, expect } from '@playwright/test';
import { sandboxFlags } from '../../../build/setup/electron.mjs';
import { root } from '../../../build/setup/run.mjs';
import { COMMAND_NAMES } from '../../../shared/commands.ts';
import { t } from '../../../shared/words/index.ts';
import { loadLanguage } from '../../../shared/words/languages.ts';
import '../../words/english.ts';
import { actInPage, dealInPage } from './requests.ts';
import { tableOn } from '../../../shared/screen.ts';
import { allAt } from '../../play/paces.ts';

/** The real app on a user data folder of its own, driven as a player would drive it. */
export class App {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-'));
  /** The app that Electron is started on. */
  root = root;
  /** Console errors and uncaught exceptions of every window, across restarts. */
  errors = [];
  electron = null;
  closed = null;
  page = null;
  /** A control's name in the language of the app, given its name in English. */
  named = (english) => english;

  async launch({ args = [], ...options } = {}) {
    this.electron = await _electron.launch({
      args: [this.root, `--user-data-dir=${this.folder}`, '--lang=en', ...sandboxFlags, ...args],
      // Otherwise Playwright makes every page believe that the system is light.
      colorScheme: null,
      ...options,
    });
    this.closed = once(this.electron, 'close');
    await this.attach(this.electron.context());
  }

  /** Listens for errors, and waits for the main window. */
  async attach(context) {
    context.on('weberror', (event) => {
      const { stack, message } = event.error();
      this.errors.push(stack || message);
    });
    context.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
    this.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await this.page.getByRole('main').waitFor();
  }

  /**
   * The inspector breaks into whatever main is running. A quit in the middle of a save would ask
   * about an unsaved game, and wait for good. So this takes its turn, as a player's quit does.
   */
  async quit() {
    if (!this.electron) return;
    // The app may be gone before it can answer.
    await this.electron
      .evaluate(({ app }) => void setImmediate(() => app.quit()))
      .catch(() => null);
    await this.closed;
    this.electron = null;
  }

  /** Ends the app with no chance to tidy up. */
  async kill() {
    await this.electron.evaluate(() => process.kill(process.pid, 'SIGKILL')).catch(() => null);
    await this.closed;
    this.electron = null;
  }

  async restart() {
    await this.quit();
    await this.launch();
  }

  /** Changes the language by its setting. The made-up one must be the system's. */
  async speak(tag) {
    const [english, { locale, messages }] = await Promise.all(['en', tag].map(loadLanguage));
    await this.settings({ language: tag === 'en-XA' ? 'system' : tag });
    await this.page.locator(`html[lang=${locale}]`).waitFor();
    // One English word may have several translations.
    this.named = (name) => {
      const keys = Object.keys(messages).filter((key) => english.messages[key] === name);
      const names = [...new Set(keys.map((key) => messages[key]))];
      return names.length > 1 ? new RegExp(`^(${names.join('|')})$`) : (names[0] ?? name);
    };
  }

  /** Chooses an item of the native menu, by its name in English. */
  async menu(label) {
    await this.electron.evaluate(
      async ({ Menu }, wanted) => {
        // Takes its turn, for the same reason as `quit`.
        await new Promise((done) => setImmediate(done));
        const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
        items.find(({ id }) => id === wanted).click();
      },
      COMMAND_NAMES.find((command) => t(`command.${command}`) === label),
    );
  }

  button(name) {
    return this.page.getByRole('button', { name: this.named(name), exact: true });
  }

  get moveBox() {
    return this.page.getByRole('textbox', { name: this.named('Type a move') });
  }

  /** Any open dialog, a question too. */
  get dialog() {
    return this.page.locator('dialog[open]');
  }

  /** The sentence that says why something was refused. */
  get refusal() {
    return this.page.getByRole('alert');
  }

  async type(text) {
    await this.moveBox.fill(text);
    await this.moveBox.press('Enter');
  }

  /** Sends a request as the page itself would, to set a scene quickly. */
  async request(type, payload = null) {
    const send = ([name, data]) => window.parlour.request(name, data);
    const envelope = await this.page.evaluate(send, [type, payload]);
    expect(envelope).toMatchObject({ ok: true });
    return envelope.value;
  }

  /** All that the renderer is told about the game on the table. */
  async table() {
    return tableOn((await this.request('hello')).screen);
  }

  act(action) {
    return this.page.evaluate(actInPage, action);
  }

  /** Makes a move in the game's notation. */
  async move(move) {
    expect(await this.act({ type: 'move', move })).toEqual({ refusal: null });
  }

  /** Moves the page's clock on, so that a click or a key is not taken for the tail of the one before. */
  async pause() {
    await this.still();
    await this.page.clock.fastForward(750);
  }

  /** The table once it needs the player, or is over. */
  async settled() {
    let table = await this.table();
    if (table.phase !== 'automatic') return table;
    await expect
      .poll(async () => (table = await this.table()).phase, { intervals: [15] })
      .not.toBe('automatic');
    return table;
  }

  /** A `pace` is given to every game. */
  async settings({ pace, ...changes }) {
    await this.request('settings', { ...(pace && allAt(pace)), ...changes });
  }

  /** Deals without the dialog. */
  async deal(game, options, { deal = 1, level = 'easy', cheats = false, seat, seats } = {}) {
    const [before, screen] = [await this.table(), await this.page.$('main')];
    await this.page.evaluate(dealInPage, { game, options, level, cheats, deal, seat, seats });
    // Another game gets a screen of its own. Today's daily deal, asked for again, keeps its.
    if ((await this.table()).id !== before?.id) await screen.waitForElementState('hidden');
    await this.moveBox.waitFor();
  }

  /** Plays the game on the table to its end with Enter and Random Card. */
  async playToEnd() {
    for (let table = await this.settled(); table.phase !== 'over'; table = await this.settled()) {
      await this.type(table.phase === 'deciding' && !table.inInterval ? 'r' : '');
    }
    await expect(this.button('Play again')).toBeVisible();
    return this.table();
  }

  async openStatistics() {
    const [page] = await Promise.all([
      this.page.context().waitForEvent('page'),
      this.menu('Statistics'),
    ]);
    await page.getByRole('main').waitFor();
    return page;
  }

  async closeWindow(page) {
    const window = await this.electron.browserWindow(page);
    await window.evaluate(
      (one) => new Promise((done) => setImmediate(() => one.once('closed', () => done()).close())),
    );
  }

  /** Sets the size of a window's page. */
  async resize(width, height, page = this.page) {
    const setSize = (one, size) => {
      one.setPosition(0, 0);
      one.setContentSize(...size);
    };
    // Main's inspector now and then loses a reply to the garbage collector.
    await expect(async () => {
      const window = await this.electron.browserWindow(page);
      await window.evaluate(setSize, [width, height]);
    }).toPass({ timeout: 30_000 });
    await page.waitForFunction(
      (wanted) => `${[innerWidth, innerHeight]}` === wanted,
      `${[width, height]}`,
    );
  }

  /** Waits until nothing on the page is moving. */
  async still(page = this.page) {
    await page.waitForFunction(() =>
      document.getAnimations().every((animation) => animation.playState !== 'running'),
    );
  }
}
