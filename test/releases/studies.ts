// The parts of the record that the coach has a hand in.
import { expect } from '@playwright/test';
import { shippedPuzzles } from '../../electron/games/puzzles/shipped.ts';
import { dailyPuzzleIn } from '../../electron/learn/puzzles/schedule.ts';
import { dailyOptions } from '../../shared/daily.ts';
import { GAME_IDS } from '../../shared/games/index.ts';
import { localDay } from '../../shared/record.ts';
import { playWorst } from '../e2e/support/review-scenes.ts';
import { playAt, isOver } from './play.ts';

const PATIENTLY = { timeout: 600_000, intervals: [100] };

const waitFor = (app, isSo) =>
  expect.poll(async () => isSo(await app.request('hello')), PATIENTLY).toBeTruthy();

/** The game that has just ended. */
export async function analyse(app) {
  await app.request('review', (await app.table()).id);
  await waitFor(app, ({ screen }) => !screen.analysing);
}

/** With no move, it asks for the answer. */
export async function tryPuzzle(app, game, kind, move) {
  await app.request('puzzle', { game, kind });
  const { id } = (await app.request('hello')).screen;
  if (move) await app.request('act', { id, revision: 0, action: { type: 'move', move } });
  else await app.request('exercise-give-up', id);
  await waitFor(app, ({ screen }) => screen.words.next);
}

export async function solvePuzzles(app) {
  for (const game of GAME_IDS) {
    await tryPuzzle(app, game, 'any');
    const { answers, sequel } = dailyPuzzleIn(await shippedPuzzles(game), localDay(Date.now()));
    // An answer that only prepares is not graded until its sequel.
    await tryPuzzle(app, game, 'daily', sequel ? undefined : answers[0]);
  }
  await playWorst(app, 5);
  await analyse(app);
  await tryPuzzle(app, 'mickey-mantle', 'mistakes');
}

/** Returns Expert's mark on each. */
export async function playDailies(app) {
  const flags = [];
  for (const [game, daily] of [
    ['mickey-mantle', 'daily'],
    ['malatro', 'daily'],
    ['malatro', 'long-daily'],
  ]) {
    await playAt(
      app,
      { game, options: dailyOptions(game, daily, localDay(Date.now())) },
      daily,
      isOver,
    );
    const { id, daily: day } = await app.table();
    const { expert, verdict } = await app.request('expert-result', { game, daily, day });
    flags.push({ id, daily, expert, verdict });
    if (daily === 'daily') await analyse(app);
  }
  return flags;
}
