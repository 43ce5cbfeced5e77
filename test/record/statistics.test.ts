import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { infoOf, GAME_IDS } from '../../shared/games/index.ts';
import { localDay, OUTCOMES, PERIODS } from '../../shared/record.ts';
import { open, wins } from './helpers.ts';
import { ALL, daysAgo, ended, GAME, NOW, playing } from './samples.ts';

function statisticsOf(games, filter = {}) {
  const { record } = open();
  record.save(games);
  return record.statistics({ ...ALL, ...filter }, NOW);
}

const winOn = (days) => ended('won', { endedAt: daysAgo(days) });
let lastStart = 0;
const dailyOf = (days) => ({ daily: localDay(daysAgo(days)), deal: days, startedAt: ++lastStart });
const daily = (outcome, days, more) => ended(outcome, { ...dailyOf(days), ...more });

describe('figures', () => {
  test('an empty record has counts of 0 and no averages', () => {
    expect(statisticsOf([])).toMatchObject({
      played: 0,
      winRate: null,
      figures: [{ value: 0 }, { value: null }],
      streak: { current: 0, best: 0 },
      daily: { current: 0, best: 0, today: 'unplayed' },
      overTime: { buckets: [] },
      scores: [],
      byLevel: [],
      byVariant: [],
    });
  });

  test('a worked example', () => {
    const statistics = statisticsOf([
      ended('won', { level: 'expert', flags: ['hints'] }),
      ended('lost', { score: 2, level: 'easy', options: { computers: 2 }, flags: ['seen'] }),
      ended('lost', { score: 7, level: 'easy', flags: ['conceded'] }),
      ended('abandoned', { score: 9, level: 'easy', flags: ['undo'] }),
      ended('uncounted', { score: 5 }),
      playing(),
    ]);
    expect(statistics).toMatchObject({
      played: 3,
      won: 1,
      lost: 2,
      abandoned: 1,
      assisted: 2,
      winRate: 1 / 3,
      figures: [
        { id: 'total-cards-left', value: 9 },
        { id: 'mean-cards-left', value: 3 },
      ],
      byLevel: [
        { level: 'easy', played: 2, abandoned: 1, winRate: 0, meanScore: 4.5 },
        { level: 'expert', played: 1, winRate: 1 },
      ],
      byVariant: [
        { variant: '3-seats', played: 1, won: 0 },
        { variant: '4-seats', played: 2, won: 1 },
      ],
    });
    expect(statistics.scores.map(({ count }) => count)).toEqual([1, 0, 1, 0, 0, 0, 0, 1]);
  });

  test.each(GAME_IDS)('the figures of %s cover its own games that have the tally', (game) => {
    const { figures, defaultOptions: options } = infoOf(game);
    const all = (value) => Object.fromEntries(figures.map(({ tally }) => [tally, value]));
    const own = [all(2), all(6), {}].map((tallies) => ended('lost', { game, options, tallies }));
    const others = GAME_IDS.filter((other) => other !== game).map((other) =>
      ended('won', { game: other, options: infoOf(other).defaultOptions, tallies: all(99) }),
    );
    const values = statisticsOf([...own, ...others], { game }).figures.map(({ value }) => value);
    expect(values).toEqual(figures.map(({ total }) => ({ sum: 8, mean: 4, max: 6 })[total]));
  });

  test('periods start at local midnight', () => {
    const midnight = new Date(2026, 2, 18).getTime();
    const edges = [midnight, midnight - 1].map((endedAt) => ended('won', { endedAt }));
    const games = [...edges, ...[6, 7, 29, 30, 364, 365].map(winOn)];
    expect(PERIODS.map((period) => statisticsOf(games, { period }).played)).toEqual([
      8, 7, 5, 3, 1,
    ]);
  });

  test('level and assistance narrow the games', () => {
    const marked = ['cheats', 'undo', 'hints', 'seen'].map((mark) =>
      ended('won', { flags: [mark] }),
    );
    const games = [...marked, ended('won', { level: 'easy' })];
    expect(statisticsOf(games, { unassisted: true }).played).toBe(1);
    expect(statisticsOf(games, { level: 'normal' }).played).toBe(4);
    expect(statisticsOf(games, { level: 'normal', unassisted: true }).played).toBe(0);
  });
});

test('a game under a wrong clock keeps its place in the streak, and is in no period', () => {
  const games = [winOn(2), ended('lost', { endedAt: daysAgo(-3650) }), winOn(1), winOn(0)];
  const { played, streak, overTime } = statisticsOf(games);
  expect([played, streak, overTime.buckets.length]).toEqual([4, { current: 2, best: 2 }, 3]);
  expect(statisticsOf(games, { period: 'today' }).played).toBe(1);
});

test('Classic and Run have figures and standings of their own', () => {
  const { record } = open();
  const game = 'malatro';
  const inMode = (mode, outcome) => ended(outcome, { game, level: null, options: { mode } });
  record.save([inMode('classic', 'won'), inMode('run', 'lost'), inMode('classic', 'won')]);
  const classic = record.statistics({ ...ALL, game, variant: 'classic' }, NOW);
  expect(classic).toMatchObject({ winRate: 1, streak: { current: 2 }, scores: [{ count: 2 }] });
  expect(record.standings(game)).toEqual([
    { variant: 'classic', played: 2, won: 2 },
    { variant: 'run', played: 1, won: 0 },
  ]);
});

test('a match’s points are not averaged with a deal’s cards', () => {
  const match = { options: { seats: 4, length: 'match' }, score: 60, tallies: {} };
  const games = [ended('lost', { score: 2 }), ended('lost', { score: 4 }), ended('lost', match)];
  expect(statisticsOf(games)).toMatchObject({
    played: 3,
    unscored: 1,
    meanScore: 3,
    figures: [{ value: 6 }, { value: 3 }],
    byLevel: [{ meanScore: 3 }],
    byVariant: [{ meanScore: 3 }, { meanScore: 60 }],
  });
  expect(statisticsOf(games.slice(2))).toMatchObject({ unscored: 0, scores: [{ count: 1 }] });
});

describe('streaks', () => {
  test.each([
    ['won won won lost won', 1, 3],
    ['won won abandoned won', 1, 2],
    ['won uncounted won', 2, 2],
    ['won lost', 0, 1],
  ])('%s', (outcomes, current, best) => {
    const games = outcomes.split(' ').map((outcome) => ended(outcome));
    expect(statisticsOf(games).streak).toEqual({ current, best });
  });

  test.each([
    ['lives until today is decided', [daily('won', 2), daily('won', 1)], 2, 2, 'unplayed'],
    ['grows with today', [daily('won', 1), daily('won', 0)], 2, 2, 'won'],
    ['ends on a missed day', [daily('won', 3), daily('won', 2)], 0, 2, 'unplayed'],
    ['ends on a loss', [daily('won', 1), daily('lost', 0), daily('won', 0)], 0, 1, 'lost'],
    ['takes no second attempt', [daily('abandoned', 0), daily('won', 0)], 0, 0, 'abandoned'],
    ['outlives a replay', [daily('won', 0), daily('lost', 0)], 1, 1, 'won'],
    [
      'takes none after a demo',
      [daily('uncounted', 0, { flags: ['demo'] }), daily('won', 0)],
      0,
      0,
      'abandoned',
    ],
    ['waits for a game', [daily('won', 1), playing({ daily: localDay(NOW) })], 1, 1, 'playing'],
    ['waits past midnight', [daily('won', 2), playing(dailyOf(1))], 1, 1, 'unplayed'],
    ['waits no longer', [daily('won', 3), playing(dailyOf(2))], 0, 1, 'unplayed'],
    ['takes no deal seen before', [daily('won', 0, { flags: ['seen'] })], 0, 0, 'rehearsed'],
    ['crosses a month', [daily('won', 18), daily('won', 17)], 0, 2, 'unplayed'],
  ])('the daily streak %s', (_, games, current, best, today) => {
    expect(statisticsOf(games, { level: 'easy' }).daily).toMatchObject({ current, best, today });
  });

  test.each([
    ['ended', daily('lost', 0), true, 'lost'],
    ['unfinished', playing({ daily: localDay(NOW) }), false, 'unplayed'],
  ])(
    'Today and the streak agree on an %s daily deal that is set aside',
    (_, game, tried, today) => {
      const { record } = open();
      record.save([game]);
      record.setAside(game.id);
      expect(record.dailyGames(GAME).length > 0).toBe(tried);
      expect(record.statistics(ALL, NOW).daily.today).toBe(today);
    },
  );

  test('beginning the daily deal is a change, and its moves are not', () => {
    const { record, heard } = open();
    const game = playing({ daily: localDay(NOW) });
    record.save([game]);
    record.save([{ ...game, moves: ['7C', '8C', '9C'] }]);
    expect(heard.changes).toBe(1);
  });
});

describe('charts', () => {
  test.each([
    [2, 'day', '2026-03-16', 3],
    [30, 'day', '2026-02-16', 31],
    [31, 'week', '2026-02-09', 6],
    [365, 'month', '2025-03-01', 13],
    [2000, 'year', '2020-01-01', 7],
    [20_000, 'year', '1996-01-01', 31],
  ])('a record begun %i days ago is charted by %s', (days, unit, start, length) => {
    const { overTime } = statisticsOf([winOn(days)]);
    expect(overTime.unit).toBe(unit);
    expect(overTime.buckets).toHaveLength(length);
    expect(overTime.buckets[0]).toMatchObject({ start, won: 1 });
  });

  test('every chart is bounded and adds up to the totals', async () => {
    const result = fc.record({
      outcome: fc.constantFrom(...OUTCOMES),
      score: fc.integer({ min: -50, max: 2_000_000_000 }),
      endedAt: fc.integer({ min: 0, max: 20_000 }).map(daysAgo),
      level: fc.constantFrom('easy', 'expert'),
    });
    const total = (rows, key) => rows.reduce((sum, row) => sum + row[key], 0);

    const addsUp = (results, period) => {
      const games = results.map(({ outcome, ...fields }) => ended(outcome, fields));
      const { overTime, scores, byLevel, byVariant, ...totals } = statisticsOf(games, { period });
      for (const rows of [overTime.buckets, byLevel, byVariant]) {
        for (const key of ['won', 'lost', 'abandoned']) expect(total(rows, key)).toBe(totals[key]);
      }
      expect(total(scores, 'count')).toBe(totals.played);
      expect(scores.length).toBeLessThanOrEqual(20);
      expect(overTime.buckets.length).toBeLessThanOrEqual(31);
    };
    const property = fc.property(fc.array(result), fc.constantFrom(...PERIODS), addsUp);
    await fc.assert(property, { seed: 6, numRuns: 40 });
  });
});

describe('history', () => {
  test('lists every ended game, newest first', () => {
    const { record } = open();
    const fields = { score: 4, deal: 7, daily: '2026-03-18', flags: ['undo', 'seen'] };
    const abandoned = ended('abandoned', fields);
    record.save([abandoned, winOn(2), ended('uncounted', { endedAt: daysAgo(1) }), playing()]);

    const { entries, total } = record.history(ALL, NOW, 0);
    expect(total).toBe(3);
    expect(entries.map(({ outcome }) => outcome)).toEqual(['abandoned', 'uncounted', 'won']);
    expect(entries[0]).toEqual({
      ...fields,
      accuracy: null,
      company: [],
      id: abandoned.id,
      game: GAME,
      level: 'normal',
      variant: '4-seats',
      watched: false,
      outcome: 'abandoned',
      endedAt: NOW,
    });
    expect(record.history({ ...ALL, period: 'today' }, NOW, 0).total).toBe(1);
  });

  test('comes 50 to a page, and a page that does not exist is empty', () => {
    const { record } = open();
    const games = wins(120);
    record.save(games);
    const pages = [0, 1, 2, 3, -1, 0.5, 1e30].map((page) => record.history(ALL, NOW, page).entries);
    expect(pages.map(({ length }) => length)).toEqual([50, 50, 20, 0, 0, 0, 0]);
    expect(pages.flat().map(({ id }) => id)).toEqual(games.map(({ id }) => id).reverse());
  });
});
