import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AFTER_LAUNCH_MS, GAMES_AT_A_TIME, QUIET_MS } from '../../electron/learn/analyst.ts';
import { COACH_VERSION } from '../../shared/analysis.ts';
import { Club } from '../shell/club.ts';
import { MICKEY, playBadly } from './slips.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTime(ms);
const waiting = (club) => club.record.unanalysed(COACH_VERSION, 99);
const ended = (worker) => new Promise((done) => worker.once('exit', done));

/** Returns the thread that it starts. */
function letAnalystStart(club) {
  const { length } = club.workers;
  pass(QUIET_MS);
  expect(club.workers).toHaveLength(length + 1);
  return club.workers.at(-1);
}

test('a game is analysed once all is quiet, and its thread is then freed', async () => {
  const club = new Club();
  const id = await playBadly(club, 1);
  club.core.goHome();
  await ended(letAnalystStart(club));
  expect(club.record.analysisOf(id)).toMatchObject({
    version: COACH_VERSION,
    judgements: [{ moves: [expect.any(String)] }],
  });
  pass(QUIET_MS);
  expect(waiting(club)).toEqual([]);
});

test('it gives way to a move and to a hint, and goes on afterwards', async () => {
  const club = new Club();
  const id = await playBadly(club, 1);
  club.deal(MICKEY, { computers: 2, first: 0 });
  await club.playUntil(({ legalMoves }) => legalMoves.length > 1);

  const stopped = ended(letAnalystStart(club));
  club.type('hint');
  const { length } = club.workers;
  pass(3 * QUIET_MS);
  expect(club.workers).toHaveLength(length);
  await stopped;
  await club.until(() => club.table.hint !== 'thinking');
  expect(waiting(club)).toEqual([id]);

  const stoppedAgain = ended(letAnalystStart(club));
  club.act({ type: 'concede' });
  await stoppedAgain;
  expect(waiting(club)).toContain(id);
  await ended(letAnalystStart(club));
  pass(QUIET_MS);
  expect(waiting(club)).toEqual([]);
});

test('a launch starts nothing at first, and then catches up on a few games, besides an older coach’s', async () => {
  const club = new Club();
  for (let game = 0; game < GAMES_AT_A_TIME + 2; game++) await playBadly(club, 0);
  const ids = waiting(club);
  club.record.saveAnalysis(ids[0], { judgements: [], accuracy: null, version: COACH_VERSION - 1 });
  club.core.goHome();
  await club.restart();

  pass(AFTER_LAUNCH_MS);
  expect(waiting(club)).toEqual(ids);
  pass(100 * QUIET_MS);
  expect(waiting(club)).toEqual(ids.slice(GAMES_AT_A_TIME + 1));
});

test('a game that does not replay is passed over for good', async () => {
  const club = new Club();
  const stored = club.record.find(await playBadly(club, 0));
  club.record.save([{ ...stored, id: 'garbled', moves: ['no such move'] }]);
  expect(waiting(club)).toContain('garbled');
  pass(2 * QUIET_MS);
  expect(waiting(club)).toEqual([]);
  expect(club.record.analysisOf('garbled')).toMatchObject({ judgements: [], accuracy: null });
});

test('a game on which the thread keeps dying is reported once, and judged when it is reviewed', async () => {
  const club = new Club();
  const id = await playBadly(club, 1);
  letAnalystStart(club);
  while (club.errors.length === 0) await club.workers.at(-1).terminate();
  expect(club.errors.splice(0)).toHaveLength(1);
  expect(waiting(club)).toEqual([]);

  club.core.reviews.open(id);
  await club.until(() => !club.review.analysing);
  expect(club.record.analysisOf(id).judgements).toHaveLength(1);
});

test('closing ends the thread without waiting for its answer', async () => {
  const club = new Club();
  const id = await playBadly(club, 1);
  const stopped = ended(letAnalystStart(club));
  club.core.close();
  await stopped;
  const { length } = club.workers;
  pass(AFTER_LAUNCH_MS + QUIET_MS);
  expect(club.workers).toHaveLength(length);
  expect(waiting(club)).toEqual([id]);
});
