import { describe, expect, test } from 'vitest';
import { mergeInto, open, sql, wins } from './helpers.ts';
import { ALL, analysed, daysAgo, ended, GAME, NOW, playing } from './samples.ts';

function holding(games, analyses = []) {
  const opened = open();
  opened.record.save(games);
  analyses.forEach((analysis, place) => opened.record.saveAnalysis(games[place].id, analysis));
  return opened;
}

test('an analysis is stored in a small part of its length, to four decimals', () => {
  const [game] = wins(1);
  const analysis = analysed(100 / 3, Array(90).fill('good'));
  const { record, file } = holding([game], [analysis]);
  expect(record.analysisOf(game.id)).toEqual({ ...analysis, accuracy: 33.3333 });
  const bytes = sql(file, 'SELECT length(packed) FROM analyses');
  expect(bytes).toBeLessThan(JSON.stringify(analysis).length / 10);
});

test('an older coach displaces no newer one, and an unfinished game has no analysis', () => {
  const games = [ended('won'), playing()];
  const { record } = holding(games, [analysed(70, [], 2), analysed(70)]);
  record.saveAnalysis(games[0].id, analysed(90, [], 1));
  expect(games.map(({ id }) => record.analysisOf(id))).toEqual([analysed(70, [], 2), null]);
});

test('the owner’s finished games wait for the coach, newest first', () => {
  const classic = { game: 'malatro', options: { mode: 'classic' } };
  const [judged, old, latest, middle] = [
    ended('won'),
    ended('lost', { endedAt: daysAgo(3) }),
    ended('won', { endedAt: daysAgo(1) }),
    ended('lost', { endedAt: daysAgo(2), ...classic }),
  ];
  const others = [ended('abandoned'), ended('uncounted'), playing()];
  const { record } = holding([judged, old, latest, middle, ...others], [analysed(null, [], 1)]);
  expect(record.unanalysed(1, 9)).toEqual([latest.id, middle.id, old.id]);
  expect(record.unanalysed(2, 2)).toEqual([judged.id, latest.id]);
});

test('faults are the owner’s mistakes and blunders, in games that can be opened', () => {
  const games = [ended('lost'), ended('uncounted'), ended('lost')];
  const analysis = analysed(50, ['inaccuracy', 'mistake', 'good', 'blunder']);
  const { record } = holding(games, Array(3).fill(analysis));
  record.setAside(games[2].id);
  expect(record.badMoves(GAME)).toEqual(
    [4, 12].map((position) => ({ gameId: games[0].id, position })),
  );
  expect(record.badMoves('malatro')).toEqual([]);
});

describe('accuracy', () => {
  test('follows the filter, and is in the history', () => {
    const games = [
      ended('won', { endedAt: daysAgo(9) }),
      ended('lost', { endedAt: daysAgo(2) }),
      ended('abandoned', { endedAt: daysAgo(1) }),
      ended('won'),
    ];
    const { record } = holding(
      games,
      [60, 90, 5].map((accuracy) => analysed(accuracy)),
    );
    expect(record.statistics(ALL, NOW).accuracy).toMatchObject({
      games: 2,
      mean: 75,
      points: [{ to: daysAgo(9), mean: 60 }, { mean: 90 }],
    });
    expect(record.statistics({ ...ALL, period: 'week' }, NOW).accuracy.mean).toBe(90);
    expect(record.statistics({ ...ALL, period: 'today' }, NOW).accuracy).toBeNull();
    const { entries } = record.history(ALL, NOW, 0);
    expect(entries.map(({ accuracy }) => accuracy)).toEqual([null, 5, 90, 60]);
  });

  test('of many games is drawn in groups', () => {
    const places = [...Array(80).keys()];
    const games = places.map((place) => ended('won', { endedAt: daysAgo(80 - place) }));
    const { record } = holding(
      games,
      places.map((place) => analysed(place)),
    );
    const { points } = record.statistics(ALL, NOW).accuracy;
    expect(points).toHaveLength(40);
    expect(points.at(-1)).toEqual({ from: daysAgo(2), to: daysAgo(1), mean: 78.5 });
  });
});

describe('in a merge, either way and twice over,', () => {
  const game = ended('lost');
  const longer = { ...game, moves: [...game.moves, '9C'] };

  /** The other record numbers its games otherwise. */
  async function merged(own, [otherGame, other]) {
    const here = holding([game], own ? [own] : []).record;
    const there = holding([ended('won'), otherGame]).record;
    if (other) there.saveAnalysis(game.id, other);
    await mergeInto(there, here);
    await mergeInto(here, there);
    await mergeInto(there, here);
    expect(here.analysisOf(game.id)).toEqual(there.analysisOf(game.id));
    return here.analysisOf(game.id);
  }

  test('the newer coach wins', async () => {
    const newer = analysed(10, []);
    expect(await merged(newer, [game, analysed(99, ['best'], newer.version - 1)])).toEqual(newer);
  });

  test('one of two verdicts by one coach is kept', async () => {
    expect([20, 30]).toContain((await merged(analysed(20), [game, analysed(30)])).accuracy);
  });

  test('the analysis of moves that gave way goes with them', async () => {
    expect(await merged(analysed(20), [longer, null])).toBeNull();
  });
});

test('a damaged analysis reads as none, and gives way to a sound one', async () => {
  const [game] = wins(1);
  const [here, there] = [1, 2].map(() => holding([game], [analysed(80, ['blunder'])]));
  sql(
    here.file,
    `UPDATE analyses SET packed = x'789c00', version = 'x', accuracy = 'x', faults = '{'`,
  );
  expect(here.record.analysisOf(game.id)).toBeNull();
  expect(here.record.badMoves(GAME)).toEqual([]);
  expect(here.record.statistics(ALL, NOW)).toMatchObject({ played: 1, accuracy: null });
  expect(here.record.unanalysed(1, 9)).toEqual([game.id]);

  await mergeInto(there.record, here.record);
  await mergeInto(here.record, there.record);
  expect(here.record.analysisOf(game.id)).toEqual(analysed(80, ['blunder']));
});
