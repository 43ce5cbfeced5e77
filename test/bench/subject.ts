import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { sandboxFlags } from '../../build/setup/electron.mjs';
import { readyAt } from './probes.ts';

const START_UP_MS = 2500;
const CLOCK_TICK_MS = 10;

function readProc(pid, file) {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields of /proc/PID/stat that follow the program's name. */
const statOf = (pid) => readProc(pid, 'stat').split(') ').at(-1).split(' ');

function family(pid) {
  const everyone = fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const children = everyone.filter((other) => statOf(other)[1] === String(pid));
  return [pid, ...children.flatMap(family)];
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Starts an app with no debugger attached, and attaches once it has had time to start. */
export async function start(entry, folder) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const args = [
    entry,
    `--user-data-dir=${folder}`,
    '--lang=en',
    '--remote-debugging-port=0',
    ...sandboxFlags,
  ];
  const startedAt = Date.now();
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });

  const address = await new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error(`${entry} did not start`)));
    child.stderr.on('data', (text) => {
      const found = /ws:\/\/\S+/.exec(text);
      if (found) resolve(found[0]);
    });
  });
  await sleep(START_UP_MS);
  const browser = await chromium.connectOverCDP(address);
  const [page] = browser.contexts()[0].pages();

  return {
    page,
    startedAt,
    megabytes: () =>
      sum(
        family(child.pid).map(
          (pid) => /^Pss: +(\d+)/m.exec(readProc(pid, 'smaps_rollup'))[1] / 1024,
        ),
      ),
    cpuMs: () =>
      sum(family(child.pid).flatMap((pid) => statOf(pid).slice(11, 13).map(Number))) *
      CLOCK_TICK_MS,
    async stop() {
      await browser.close();
      child.kill();
      await once(child, 'exit');
    },
  };
}

/** Milliseconds from starting the process to the paint of its first usable screen. */
export async function launchTime({ page, startedAt }) {
  return (await page.evaluate(readyAt)) - startedAt;
}

/** Asks Parlour's main process as its page would. */
export async function request(page, type, payload = null) {
  const send = ([name, data]) => window.parlour.request(name, data);
  return (await page.evaluate(send, [type, payload])).value;
}
