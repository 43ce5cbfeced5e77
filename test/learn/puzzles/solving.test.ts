import { afterEach, describe, expect, test, vi } from 'vitest';
import { wrongChoicesIn } from '../../../electron/games/puzzles/answers.ts';
import { shippedPuzzles } from '../../../electron/games/puzzles/shipped.ts';
import { verdictOn } from '../../../electron/progress/expert-results.ts';
import { dailyPuzzleIn } from '../../../electron/learn/puzzles/schedule.ts';
import { localDay } from '../../../shared/record.ts';
import { Club, isDeciding } from '../../shell/club.ts';
import { findBlunder } from './blunder.ts';

const GAME = 'mickey-mantle';
const DAY_MS = 86_400_000;

afterEach(() => vi.useRealTimers());

const nextDay = () => vi.setSystemTime(Date.now() + DAY_MS);
const act = (club, action) =>
  club.core.router.owner.act({ id: club.exercise.id, revision: 0, action }).refusal;

const note = (club, key) => club.exercise.words.notes.find(({ text }) => text.key === key)?.text;

async function tryMove(club, move) {
  expect(act(club, { type: 'move', move })).toBeNull();
  await club.until(() => !club.exercise.isThinking);
}

async function openDaily(club, game = GAME) {
  expect(await club.core.puzzles.open(game, 'daily')).toBeNull();
  return dailyPuzzleIn(await shippedPuzzles(game), localDay(Date.now()));
}

test('a puzzle shows no hidden card, deal or answer, and leaves a game in progress alone', async () => {
  const club = new Club();
  club.deal(GAME);
  await club.playUntil(isDeciding);
  const { id, view } = club.table;

  const puzzle = await openDaily(club);
  expect(club.exercise.view.hands.filter(Boolean)).toHaveLength(1);
  expect(club.exercise.log).toHaveLength(puzzle.moves.length);
  expect(JSON.stringify(club.shown)).not.toMatch(new RegExp(`${puzzle.deal}|"idea"|"choices"`));
  expect(club.exercise.back).toBe('game');

  await tryMove(club, puzzle.answers[0]);
  expect(note(club, 'puzzle.rated').values.solved).toBe(true);
  expect(club.exercise.words.idea).toBe(puzzle.idea);
  await club.restart();
  expect(club.table).toMatchObject({ id, view });
  expect(club.statistics(GAME)).toMatchObject({ played: 0, abandoned: 0 });
  const standing = club.core.puzzles.standing(GAME);
  expect(standing).toMatchObject({ tried: 1, solved: 1, daily: 'solved' });
  expect(standing.rating).toBeGreaterThan(1500);
});

test('the answer is explained against the player’s own try', async () => {
  const set = await shippedPuzzles(GAME);
  const untempting = ({ advice }) =>
    wrongChoicesIn(advice).find(({ move }) => move !== advice.reason.over);
  while (!untempting(dailyPuzzleIn(set, localDay(Date.now())))) nextDay();
  const club = new Club();
  const puzzle = await openDaily(club);
  const { move } = untempting(puzzle);
  await tryMove(club, move);
  await tryMove(club, puzzle.answers[0]);
  await club.until(() => club.exercise.answer.reason.over === move);
  expect(club.exercise.answer.reason.move).toBe(puzzle.answers[0]);
});

test('a slip is no attempt, and only the first try counts', async () => {
  const club = new Club();
  const puzzle = await openDaily(club);
  const slips = [
    { type: 'move', move: 'skip' },
    { type: 'text', text: 'nonsense', selection: [] },
    { type: 'continue', selection: [] },
    { type: 'hint' },
  ];
  for (const slip of slips) expect(act(club, slip)).not.toBeNull();
  expect(club.record.attempts()).toEqual([]);

  await tryMove(club, wrongChoicesIn(puzzle.advice)[0].move);
  await tryMove(club, puzzle.answers[0]);
  await openDaily(club);
  await tryMove(club, puzzle.answers[0]);
  expect(club.record.attempts()).toMatchObject([{ puzzle: puzzle.id, solved: false, daily: true }]);
  expect(club.core.puzzles.standing(GAME).daily).toBe('missed');
  nextDay();
  expect(club.core.puzzles.standing(GAME).daily).toBe('waiting');
});

test('asking for the answer is a miss', async () => {
  const club = new Club();
  await club.core.puzzles.open(GAME, 'any');
  club.core.router.owner.giveUp(club.exercise.id);
  expect(club.record.attempts()).toMatchObject([{ solved: false, daily: false }]);
  expect(note(club, 'puzzle.rated').values.after).toBeLessThan(1500);
});

test('Solve poses every puzzle but the daily ones of today and the next 30 days', async () => {
  const club = new Club();
  const set = await shippedPuzzles(GAME);
  for (let posed = 0; posed < set.length; posed++) {
    await club.core.puzzles.open(GAME, 'any');
    club.core.router.owner.giveUp(club.exercise.id);
  }

  const tried = club.record.attempts().map(({ puzzle }) => puzzle);
  const coming = Array.from({ length: 31 }, (_, ahead) => {
    const day = new Date(Date.parse(localDay(Date.now())) + ahead * DAY_MS);
    return dailyPuzzleIn(set, day.toISOString().slice(0, 10));
  });
  expect(new Set(set.filter(({ id }) => !tried.includes(id)))).toEqual(new Set(coming));
});

test.each([true, false])('moving a joker is no try; the play after it is: %s', async (moves) => {
  const set = await shippedPuzzles('malatro');
  while (dailyPuzzleIn(set, localDay(Date.now())).advice.reason.code !== 'order-wins') nextDay();
  const club = new Club();
  const { answers, sequel } = await openDaily(club, 'malatro');
  if (moves) await tryMove(club, answers[0]);
  expect(club.record.attempts()).toEqual([]);
  await tryMove(club, sequel);
  expect(club.record.attempts()).toMatchObject([{ solved: moves }]);
});

describe('a move that the coach is still thinking about', () => {
  /** Makes the play that follows a joker's move, which is right only if the joker was moved. */
  async function whileThinking(isRight) {
    const set = await shippedPuzzles('malatro');
    while (dailyPuzzleIn(set, localDay(Date.now())).advice.reason.code !== 'order-wins') nextDay();
    const club = new Club();
    const { answers, sequel } = await openDaily(club, 'malatro');
    await tryMove(club, answers[0]);
    expect(act(club, { type: 'move', move: isRight ? sequel : 'play 0' })).toBeNull();
    expect(club.exercise.isThinking).toBe(true);
    expect(club.record.attempts()).toMatchObject([{ solved: false, daily: true }]);
    return club;
  }

  const judged = (club) =>
    club.until(() => Object.keys(club.record.setting('unjudgedAttempts')).length === 0);

  describe.each([
    ['Home', (club) => club.core.goHome()],
    ['the next puzzle', (club) => club.core.puzzles.open('malatro', 'any')],
    ['a restart', (club) => club.restart()],
  ])('and is left for %s', (_, leave) => {
    test.each([false, true])('counts, and is solved if it was right: %s', async (isRight) => {
      const club = await whileThinking(isRight);
      await leave(club);
      await judged(club);
      expect(club.record.attempts()).toMatchObject([{ solved: isRight }]);
    });
  });

  test('stays cleared when its verdict comes', async () => {
    const club = await whileThinking(true);
    await club.record.clear();
    await judged(club);
    expect(club.record.attempts()).toEqual([]);
  });
});

test('a blunder comes back as a puzzle until it is solved on two different days', async () => {
  const { options, deal, ownMoves, view, best, blunder } = findBlunder(GAME);
  const club = new Club();
  club.deal(GAME, options, { deal, level: 'normal' });
  for (const move of [...ownMoves, blunder]) {
    await club.playUntil(isDeciding);
    expect(club.move(move)).toBeNull();
  }
  club.act({ type: 'concede' });
  const isWaiting = () => club.core.puzzles.standing(GAME).hasMistakes;
  await club.until(isWaiting);

  for (const move of [best, blunder, best]) {
    expect(isWaiting()).toBe(true);
    await club.core.puzzles.open(GAME, 'mistakes');
    expect(club.exercise.view).toEqual(view);
    await tryMove(club, move);
    expect(note(club, 'puzzle.own-missed') === undefined).toBe(move === best);
    expect(club.core.puzzles.standing(GAME).rating).toBe(1500);
    expect(isWaiting()).toBe(false);
    nextDay();
  }
  expect(isWaiting()).toBe(false);
});

describe('the daily deal’s mark', () => {
  test('is what Demo makes of the same cards, and is worked out once, when asked for', async () => {
    const club = new Club();
    club.deal(GAME, undefined, { deal: 'daily' });
    const mark = await club.expertResult();
    expect(mark).toMatchObject({ daily: 'daily', verdict: null });

    await club.restart();
    const threads = club.workers.length;
    expect(await club.expertResult()).toEqual(mark);
    expect(club.workers).toHaveLength(threads);

    club.act({ type: 'demo', on: true });
    await club.until(() => club.table.phase === 'over');
    const { rules, state } = club.core.tables.current.inPlay;
    expect(rules.result(state)).toEqual(mark.expert);
  });

  const result = (won, score, roundsWon) => ({ won, score, tallies: { roundsWon } });

  test.each([
    ['mickey-mantle', result(false, 1), result(false, 2), 'beaten'],
    ['mickey-mantle', result(true, 0), result(true, 0), 'matched'],
    ['mille-bornes', result(false, 5200), result(true, 5100), 'unbeaten'],
    ['mille-bornes', result(true, 5200), result(true, 5100), 'beaten'],
    ['malatro', result(false, 9000, 7), result(false, 8000, 8), 'unbeaten'],
  ])('in %s, %j against %j is %s', (game, own, expert, verdict) => {
    expect(verdictOn(game, own, expert)).toBe(verdict);
  });
});
