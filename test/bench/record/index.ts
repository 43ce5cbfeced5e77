// What the size of the record costs the real app. Every stored game is of one game: the worst case.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { root } from '../../../build/setup/run.mjs';
import { infoOf } from '../../../shared/games/index.ts';
import { t } from '../../../shared/words/index.ts';
import { readyAt } from '../probes.ts';
import { percentile, printTable } from '../report.ts';
import { launchTime, request, start } from '../subject.ts';
import { showProgress } from '../trials.ts';
import { fill } from './fill.ts';

const MOVES = 40;

/** Runs in the page. Times moves from the request to the reply, which follows the commit. */
async function timeMoves({ newGame, count }) {
  const ask = async (type, payload) => (await window.parlour.request(type, payload)).value;
  const times = [];
  async function deal() {
    const { inTheWay } = await ask('deal', { newGame, abandon: null });
    if (inTheWay) await ask('deal', { newGame, abandon: inTheWay.id });
  }
  await deal();
  while (times.length < count) {
    const { id, phase, legalMoves, revision } = (await ask('hello', null)).screen;
    const act = (action) => ask('act', { id, revision, action });
    if (phase === 'over') await deal();
    else if (legalMoves.length === 0) await act({ type: 'continue', selection: [] });
    else {
      const before = performance.now();
      await act({ type: 'move', move: legalMoves[0] });
      times.push(performance.now() - before);
    }
  }
  return times;
}

async function visit(folder, game) {
  const subject = await start(root, folder);
  const { page } = subject;
  const launch = await launchTime(subject);
  await request(page, 'settings', { lastGame: game, speed: 'instant', muted: true });

  const opened = page.context().waitForEvent('page');
  const askedAt = Date.now();
  await request(page, 'command', 'statistics');
  const statisticsPage = await opened;
  await statisticsPage.getByRole('main').waitFor();
  const statistics = (await statisticsPage.evaluate(readyAt)) - askedAt;
  await statisticsPage.close();

  const { defaultOptions: options } = infoOf(game);
  const newGame = { game, options, level: 'easy', cheats: false, deal: 1 };
  const move = percentile(await page.evaluate(timeMoves, { newGame, count: MOVES }), 0.5);

  await request(page, 'home');
  const quitAt = Date.now();
  await subject.stop();
  return { launch, statistics, move, quit: Date.now() - quitAt };
}

function row(game, { size, folder, visits }) {
  const median = (measure, digits = 0) => {
    const times = visits.map((one) => one[measure]);
    return `${percentile(times, 0.5).toFixed(digits)} ms`;
  };
  return {
    Game: t(`${game}.title`),
    Games: size.toLocaleString('en'),
    File: `${(fs.statSync(path.join(folder, 'parlour.db')).size / 1e6).toFixed(0)} MB`,
    Launch: median('launch'),
    'Open Statistics': median('statistics'),
    'A move': median('move', 1),
    'Quit, with backup': median('quit'),
  };
}

export async function run({ quick }) {
  const rounds = quick ? 1 : 7;
  const rows = [];
  for (const game of ['mickey-mantle', 'mille-bornes']) {
    const records = [1000, quick ? 10_000 : 100_000].map((size) => ({
      size,
      folder: fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-bench-')),
      visits: [],
    }));
    try {
      for (const { folder, size } of records) await fill(folder, game, size);
      // In turn, so that a busy spell on the machine falls on both sizes.
      for (let round = 1; round <= rounds; round++) {
        for (const { folder, visits } of records) visits.push(await visit(folder, game));
        showProgress(`Records of ${t(`${game}.title`)}`, round, rounds);
      }
      rows.push(...records.map((record) => row(game, record)));
    } finally {
      for (const { folder } of records) fs.rmSync(folder, { recursive: true });
    }
  }
  printTable(`The record: medians of ${rounds} launches`, rows);
}
