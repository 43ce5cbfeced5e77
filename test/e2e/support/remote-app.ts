import { once } from 'node:events';
import fs from 'node:fs';
import { chromium, expect } from '@playwright/test';
import { COMMAND_NAMES } from '../../../shared/commands.ts';
import { t } from '../../../shared/words/index.ts';
import { App } from './app.ts';

/** Speaks to a child that was started with --remote-debugging-pipe and five pipes for its stdio. */
export function debuggingPipe(child) {
  const [, , , toApp, fromApp] = child.stdio;
  const transport = {
    send: (message) => toApp.write(`${JSON.stringify(message)}\0`),
    close: () => toApp.end(),
  };
  let unfinished = '';
  fromApp.setEncoding('utf8').on('data', (text) => {
    const messages = (unfinished + text).split('\0');
    unfinished = messages.pop();
    // One message a turn: Playwright must act on a reply before it sees the events that follow it.
    for (const message of messages) setImmediate(() => transport.onmessage?.(JSON.parse(message)));
  });
  for (const pipe of [toApp, fromApp]) pipe.on('error', () => fromApp.destroy());
  fromApp.on('close', () => setImmediate(() => transport.onclose?.()));
  return transport;
}

/** The address of a child that was started with --remote-debugging-port=0. */
export function debuggingAddress(child) {
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      const [address] = /ws:\/\/\S+/.exec(text) ?? [];
      if (address) resolve(address);
    });
    child.on('close', () => reject(new Error('The app ended before it listened')));
  });
}

/**
 * An installed app, started as its user would start it. Only its pages are within reach, as the
 * fuses of a package shut Playwright out of the main process.
 */
export class RemoteApp extends App {
  child = null;
  output = '';

  /** `start` spawns the app, and `reach` is one of the two functions above. */
  constructor(start, reach) {
    super();
    this.start = start;
    this.reach = reach;
  }

  async launch() {
    this.child = this.start();
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.on('data', (text) => (this.output += text));
    }
    try {
      const browser = await chromium.connectOverCDP(await this.reach(this.child));
      await this.attach(browser.contexts()[0]);
    } catch (cause) {
      throw new Error(`The app did not open. It printed:\n${this.output}`, { cause });
    }
  }

  async menu(label) {
    const command = COMMAND_NAMES.find((name) => t(`command.${name}`) === label);
    await this.page.evaluate((name) => void window.parlour.request('command', name), command);
  }

  async quit() {
    const exited = once(this.child, 'exit');
    // The page may be gone before it can answer.
    await this.menu('Quit').catch(() => null);
    expect(await exited).toEqual([0, null]);
  }

  /** Clears up, however the test went. */
  async dispose() {
    if (this.child?.kill()) await once(this.child, 'exit');
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
