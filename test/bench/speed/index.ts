// Parlour beside a blank Electron window. One runs at a time, so that neither slows the other.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root as PARLOUR } from '../../../build/setup/run.mjs';
import { infoOf, GAME_IDS } from '../../../shared/games/index.ts';
import { t } from '../../../shared/words/index.ts';
import { armLatency, frameRate } from '../probes.ts';
import { percentile, printTable } from '../report.ts';
import { actInPage, dealInPage } from '../../e2e/support/requests.ts';
import { launchTime, request, start } from '../subject.ts';
import { showProgress } from '../trials.ts';
import { allAt } from '../../play/paces.ts';
import { tableOn } from '../../../shared/screen.ts';

const BLANK = path.join(import.meta.dirname, 'blank', 'main.mjs');
const SETTLE_MS = 4000;
const FRAME_MS = 1000 / 60;

const tableOf = async (page) => tableOn((await request(page, 'hello')).screen);

function deal(page, game, options, number = 1) {
  const newGame = { game, options, level: 'expert', cheats: false, deal: number };
  return page.evaluate(dealInPage, newGame);
}

function playOn(page, phase) {
  const action = phase === 'deciding' ? { type: 'random' } : { type: 'continue', selection: [] };
  return page.evaluate(actInPage, action);
}

async function launchOnce(entry, folder) {
  const subject = await start(entry, folder);
  const time = await launchTime(subject);
  await subject.stop();
  return time;
}

async function measureStill(subject, seconds) {
  await sleep(SETTLE_MS);
  const before = subject.cpuMs();
  await sleep(seconds * 1000);
  return { cpu: (subject.cpuMs() - before) / (seconds * 10), memory: subject.megabytes() };
}

async function timeClick(page, target, watched) {
  await target.hover();
  // Sooner than this, it could pass for the second half of a double click.
  await sleep(750);
  await page.evaluate(armLatency, watched);
  await page.mouse.down();
  await page.mouse.up();
  return page.evaluate(() => window.latency);
}

async function clicksOnBlank(folder, { clicks }) {
  const subject = await start(BLANK, folder);
  const { page } = subject;
  const latencies = [];
  while (latencies.length < clicks) {
    latencies.push(await timeClick(page, page.getByRole('button'), 'main'));
  }
  await subject.stop();
  return latencies;
}

async function measureBlank(folder, { seconds }) {
  const subject = await start(BLANK, folder);
  const { page } = subject;
  const still = await measureStill(subject, seconds);

  await page.evaluate(() => {
    const slide = { translate: ['0', '500px'] };
    document.querySelector('button').animate(slide, { duration: 1000, iterations: Infinity });
  });
  const frames = await page.evaluate(frameRate, seconds * 1000);
  await subject.stop();
  return { ...still, frames };
}

/** After a stretch of play with sound, a hint and Expert, so that all of them are loaded. */
async function measureTable(game, folder, { seconds }) {
  await launchOnce(PARLOUR, folder);
  const subject = await start(PARLOUR, folder);
  const { page } = subject;
  await deal(page, game, infoOf(game).defaultOptions);
  for (let step = 0; step < 12; step++) {
    const { phase } = await tableOf(page);
    if (phase === 'deciding') await request(page, 'command', 'hint');
    await sleep(500);
    await playOn(page, phase);
  }
  const still = await measureStill(subject, seconds);
  await request(page, 'home');
  await subject.stop();
  return still;
}

/** Readies a move that takes one click, and gives what to click. Null if there is none. */
async function aimAtMove(page, { game, view }) {
  const hand = page.getByRole('toolbar', { name: 'Your hand' });
  if (game !== 'malatro') {
    const playable = hand.getByRole('button', { name: 'playable' });
    return (await playable.count()) > 0 && !(await page.locator('[data-overlay]').count())
      ? playable.first()
      : null;
  }
  if (view.phase !== 'round') return null;
  // The key skips the scoring of the play before.
  await page.keyboard.press('Escape');
  const cards = view.hand.slice(0, 5).map(({ face }) => face.card);
  await page.getByRole('textbox').fill(cards.join(' '));
  await page.keyboard.press('Enter');
  return page.getByRole('button', { name: 'Play hand' });
}

async function clicksAtTable(game, folder, { clicks }) {
  const subject = await start(PARLOUR, folder);
  const { page } = subject;
  await request(page, 'settings', { tips: false });

  const latencies = [];
  for (let number = 1; latencies.length < clicks;) {
    const table = await tableOf(page);
    if (!table || table.phase === 'over') {
      await deal(page, game, infoOf(game).defaultOptions, number++);
      continue;
    }
    const isDeciding = table.phase === 'deciding';
    const target = isDeciding && (await aimAtMove(page, table));
    if (target) latencies.push(await timeClick(page, target, '[aria-label="Your hand"]'));
    else await playOn(page, table.phase);
  }
  await request(page, 'home');
  await subject.stop();
  return latencies;
}

/** In rounds, so that a busy spell of the machine falls on the blank window and the games alike. */
async function measureClicks(blankFolder, folder, size) {
  const latencies = Object.fromEntries(['blank', ...GAME_IDS].map((name) => [name, []]));
  for (let round = 1; round <= size.rounds; round++) {
    latencies.blank.push(...(await clicksOnBlank(blankFolder, size)));
    for (const game of GAME_IDS) latencies[game].push(...(await clicksAtTable(game, folder, size)));
    showProgress('Clicks', round, size.rounds);
  }
  return latencies;
}

/** Experts in every seat, each thinking while the card before is still in the air. */
async function measureFrames(game, folder, { seconds }) {
  const subject = await start(PARLOUR, folder);
  const { page } = subject;
  await request(page, 'settings', allAt('automatic'));
  await deal(page, game, infoOf(game).defaultOptions);
  await request(page, 'command', 'demo');
  const frames = await page.evaluate(frameRate, 2 * seconds * 1000);
  await request(page, 'home');
  await subject.stop();
  return frames;
}

function row(measure, blank, parlour, unit, comparison) {
  const shown = (value) => `${value.toFixed(value < 100 ? 1 : 0)}${unit}`;
  return { Measure: measure, Blank: shown(blank), Parlour: shown(parlour), Comparison: comparison };
}

const times = (value, blank) => `${(value / blank).toFixed(2)}x`;

export async function run({ quick }) {
  if (process.platform !== 'linux') {
    console.log('The speed benchmark reads /proc, so it runs on Linux only.');
    return;
  }
  const size = quick
    ? { launches: 3, rounds: 1, clicks: 12, seconds: 3 }
    : { launches: 21, rounds: 4, clicks: 30, seconds: 10 };
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-speed-'));
  const [blankFolder, folder] = [path.join(scratch, 'blank'), path.join(scratch, 'parlour')];

  const launches = { blank: [], parlour: [] };
  for (let round = 1; round <= size.launches; round++) {
    launches.blank.push(await launchOnce(BLANK, blankFolder));
    launches.parlour.push(await launchOnce(PARLOUR, folder));
    showProgress('Launches', round, size.launches);
  }
  const [blankLaunch, launch] = [launches.blank, launches.parlour].map((all) =>
    percentile(all, 0.5),
  );

  const latencies = await measureClicks(blankFolder, folder, size);
  const clicks = GAME_IDS.map((game) => {
    const [bare, latency] = [latencies.blank, latencies[game]].map((all) => percentile(all, 0.95));
    const extraFrames = `${((latency - bare) / FRAME_MS).toFixed(1)} frames more`;
    return row(`Click to paint, ${t(`${game}.title`)}`, bare, latency, ' ms', extraFrames);
  });

  const blank = await measureBlank(blankFolder, size);
  const memory = [];
  const cpu = [];
  const frames = [];
  for (const game of GAME_IDS) {
    // A record of its own, or the coach would fill the quiet by analysing the games of the clicks.
    const table = await measureTable(game, path.join(scratch, game), size);
    const title = t(`${game}.title`);
    const extraCpu = `${(table.cpu - blank.cpu).toFixed(1)}% of a core more`;
    memory.push(
      row(`Memory, ${title}`, blank.memory, table.memory, ' MB', times(table.memory, blank.memory)),
    );
    cpu.push(row(`CPU when still, ${title}`, blank.cpu, table.cpu, '%', extraCpu));

    const rate = await measureFrames(game, folder, size);
    const share = `${((100 * rate) / blank.frames).toFixed(0)}%`;
    frames.push(row(`Frames while cards move, ${title}`, blank.frames, rate, '/s', share));
    showProgress('Tables', cpu.length, GAME_IDS.length);
  }
  fs.rmSync(scratch, { recursive: true });

  printTable('Speed', [
    row('Launch to home, median', blankLaunch, launch, ' ms', times(launch, blankLaunch)),
    ...memory,
    ...clicks,
    ...frames,
    ...cpu,
  ]);
}
