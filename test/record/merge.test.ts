import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { localDay, OUTCOMES } from '../../shared/record.ts';
import {
  backedUp,
  backupsIn,
  garble,
  mergeInto,
  open,
  playedIn,
  restore,
  resultsIn,
  wins,
} from './helpers.ts';
import { ALL, ended, GAME, guestNamed, NOW, playing } from './samples.ts';

const RACE = { game: 'mille-bornes', options: { rules: 'jamb' } };
const movesOf = (count) => Array(count).fill('7C');

function computer(games, settings = {}) {
  const opened = open();
  opened.record.save(games, settings);
  return opened;
}

async function merge(into, from) {
  await mergeInto(into.record, from.record);
  return into.record;
}

const compared = async (into, from) =>
  into.record.examine(await backedUp(from.record)).value.comparison;

test('a merge has each game once, keeps the settings, and leaves a backup', async () => {
  const common = wins(2);
  const here = computer([...common, ...wins(1)], { volume: 1 });
  const there = computer([...common, ...wins(4)], { volume: 2 });
  expect(await compared(here, there)).toMatchObject({
    holdings: [
      { game: GAME, inFile: { ended: 6 }, inRecord: { ended: 3, lastEnded: NOW } },
      {},
      {},
    ],
    merge: { added: 4, updated: 0, inProgress: [] },
    replace: { removed: 1, inProgress: [] },
  });
  expect(playedIn(here.record)).toBe(3);

  const record = await merge(here, there);
  expect([playedIn(record), record.setting('volume')]).toEqual([7, 1]);
  expect(backupsIn(here.folder).map(resultsIn)).toEqual([3, 7]);
});

describe('of two versions of one game', () => {
  const version = (outcome, length) => {
    const fields = { id: 'one', moves: movesOf(length) };
    return outcome ? ended(outcome, fields) : playing(fields);
  };

  test.each([
    ['the longer is kept', version(null, 2), version(null, 5), 'moves-on'],
    ['the longer ending is kept', version('won', 8), version('lost', 9), null],
    ['play goes on past an abandoning', version('abandoned', 2), version(null, 3), null],
    ['an abandoning ends it at the same move', version(null, 3), version('abandoned', 3), 'ends'],
    ['a loss cannot be taken back', version(null, 7), version('lost', 3), 'ends'],
  ])('%s', async (_, loser, winner, fate) => {
    const [here, there] = [computer([loser]), computer([winner])];
    const { inProgress } = (await compared(here, there)).merge;
    expect(inProgress).toEqual(fate ? [{ game: GAME, fate }] : []);
    const back = (await compared(there, here)).merge.inProgress;
    expect(back).toEqual(loser.ending ? [] : [{ game: GAME, fate: 'gives-way' }]);
    expect((await merge(computer([winner]), here)).find('one')).toEqual(winner);
    expect((await merge(here, there)).find('one')).toEqual(winner);
    expect(resultsIn(here.file)).toBe(winner.ending ? 1 : 0);
  });
});

test('two games in progress are both kept, and Replace says that it would lose one', async () => {
  const [earlier, later] = [playing({ startedAt: 1 }), playing({ startedAt: 2 })];
  const [here, there] = [computer([later]), computer([earlier])];
  expect(await compared(here, there)).toMatchObject({
    merge: { inProgress: [{ game: GAME, fate: 'has-company' }] },
    replace: { inProgress: [GAME] },
  });
  const record = await merge(here, there);
  expect(record.inProgress(GAME)).toEqual(later);
  record.save([ended('won', { id: later.id })]);
  expect(record.inProgress(GAME)).toEqual(earlier);
});

test('the daily attempt that was begun first counts, on whichever computer', async () => {
  const daily = localDay(NOW);
  const here = computer([ended('won', { daily, startedAt: 20 })]);
  const there = computer([ended('lost', { daily, startedAt: 10 })]);
  expect((await merge(here, there)).statistics(ALL, NOW).daily.today).toBe('lost');
  expect((await merge(there, here)).statistics(ALL, NOW).daily.today).toBe('lost');
});

test('a daily deal that was rehearsed on the other computer extends no streak', async () => {
  const here = computer([ended('won', { daily: localDay(NOW), deal: 7, startedAt: 20 })]);
  const there = computer([ended('lost', { deal: 7, flags: ['cheats'], startedAt: 10 })]);
  const { daily } = (await merge(here, there)).statistics(ALL, NOW);
  expect(daily).toMatchObject({ current: 0, best: 0, today: 'rehearsed' });
});

test('the high score has each hand once, since the later reset, and outlives Clear', async () => {
  const match = (id, ...highScoreHands) =>
    playing({ ...RACE, id, highScoreHands, moves: movesOf(highScoreHands.length) });
  const old = ended('won', { ...RACE, highScoreHands: [[5, 4000]] });
  const here = computer([old, match('both', [10, 100]), match('here', [30, 20])]);
  const there = computer([old, match('both', [10, 100], [40, 3])]);
  expect((await merge(here, there)).highScore(RACE.game)).toBe(4123);
  await here.record.clear();
  expect((await merge(here, there)).highScore(RACE.game)).toBe(4123);

  there.record.saveSetting('scoreReset.mille-bornes', 20);
  expect((await merge(here, there)).highScore(RACE.game)).toBe(23);
});

test('a salvaged file adds no twin of a game that is whole here', async () => {
  const here = computer([1, 2, 3].map((endedAt) => ended('won', { endedAt })));
  const file = await backedUp(here.record);
  for (const name of ['games', 'sqlite_autoindex_games_1']) garble(file, name);
  expect(restore(here.record, file, 'merge')).toEqual({ ok: true });
  const { entries } = here.record.history(ALL, NOW, 0);
  expect(entries.map(({ id }) => here.record.find(id)?.ending.endedAt)).toEqual([3, 2, 1]);
});

test('merging is the same in either order, and when repeated', { timeout: 120_000 }, async () => {
  const game = fc
    .record({
      id: fc.constantFrom('a', 'b', 'c', 'd', 'e'),
      outcome: fc.constantFrom(null, ...OUTCOMES),
      moves: fc.array(fc.constantFrom('7C', '7D'), { maxLength: 2 }),
      flags: fc.subarray(['undo', 'seen']),
      highScoreHands: fc.array(fc.tuple(fc.nat(9), fc.nat(900)), { maxLength: 2 }),
      daily: fc.constantFrom(null, localDay(NOW)),
      startedAt: fc.nat(2),
    })
    .map(({ outcome, ...fields }) =>
      outcome ? ended(outcome, { ...RACE, ...fields }) : playing({ ...RACE, ...fields }),
    );
  const past = fc.record({
    games: fc.uniqueArray(game, { selector: ({ id }) => id }),
    reset: fc.nat(5),
    cleared: fc.boolean(),
  });

  async function computerWith({ games, reset, cleared }) {
    const opened = computer(games, { 'scoreReset.mille-bornes': reset });
    if (cleared) await opened.record.clear();
    return opened;
  }

  function contentsOf({ record, file }) {
    const db = new Sqlite(file);
    const rows = db
      .prepare('SELECT * FROM games LEFT JOIN results USING (number) ORDER BY id')
      .all();
    db.close();
    return {
      games: rows.map((row) => ({ ...row, number: null })),
      highScore: record.highScore(RACE.game),
      daily: record.statistics({ ...ALL, game: RACE.game }, NOW).daily,
      inProgress: record.inProgress(RACE.game),
    };
  }

  const agrees = async (one, other) => {
    const both = await Promise.all([one, other].map(computerWith));
    const files = await Promise.all(both.map(({ record }) => backedUp(record)));
    const ids = new Set(both.flatMap((one) => contentsOf(one).games.map(({ id }) => id)));
    both.forEach(({ record }, place) => restore(record, files[1 - place], 'merge'));
    const merged = contentsOf(both[0]);
    expect(merged.games.map(({ id }) => id)).toEqual([...ids].sort());
    expect(contentsOf(both[1])).toEqual(merged);

    for (const file of files) restore(both[0].record, file, 'merge');
    await merge(both[0], both[1]);
    expect(contentsOf(both[0])).toEqual(merged);
    await Promise.all(both.map(({ record }) => record.close()));
  };
  await fc.assert(fc.asyncProperty(past, past, agrees), { seed: 12, numRuns: 30 });
});

test('a guest who was removed does not come back, and is removed on the other computer too', async () => {
  const ann = guestNamed('Ann');
  const [here, there] = [computer([]), computer([])];
  for (const { record } of [here, there]) record.saveGuest(ann);
  here.record.saveGuest({ ...ann, removed: true });
  there.record.saveGuest({ ...ann, name: 'Annie' });
  const removed = [{ id: ann.id, removed: true }];
  expect((await merge(here, there)).guests()).toMatchObject(removed);
  expect((await merge(there, here)).guests()).toMatchObject(removed);
});

test('a daily deal that was only glanced at here gives way to its play elsewhere', async () => {
  const daily = { id: 'one', daily: localDay(NOW) };
  const glanced = computer([ended('uncounted', { ...daily, moves: [] })]);
  const further = playing({ ...daily, moves: movesOf(3) });
  const merged = await merge(glanced, computer([further]));
  expect(merged.inProgress(GAME, further.deal)).toEqual(further);
});
