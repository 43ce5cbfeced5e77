// The fixture is a real record in format 1. Every later release must open it: never remake it.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { replay } from '../../electron/play/replay.ts';
import { GAME_IDS } from '../../shared/games/index.ts';
import { ownSeatIn } from '../../shared/seats.ts';
import { backupsIn, fileIn, newFolder, open, restore, sql } from './helpers.ts';
import { ALL, analysed, NOW } from './samples.ts';
import { MIGRATIONS } from '../../electron/record/store/migrations.ts';

const FORMAT_1 = path.join(import.meta.dirname, '..', 'fixtures', 'record-format-1.db');

const RELEASE_1 = path.join(import.meta.dirname, '..', 'fixtures', 'release-1', 'record.db');

const RELEASE_2 = path.join(import.meta.dirname, '..', 'fixtures', 'release-2', 'record.db');

const RELEASE_3 = path.join(import.meta.dirname, '..', 'fixtures', 'release-3', 'record.db');

const CONTENTS = [
  { game: 'mickey-mantle', meanScore: 1, dealInProgress: 4 },
  { game: 'mille-bornes', meanScore: 4425, dealInProgress: 8 },
  { game: 'malatro', meanScore: 974.5, dealInProgress: 12 },
];

function expectContents({ record, heard }) {
  for (const { game, meanScore, dealInProgress } of CONTENTS) {
    const filter = { ...ALL, game };
    const totals = { lost: 2, abandoned: 1, assisted: 1, meanScore };
    expect(record.statistics(filter, NOW)).toMatchObject(totals);
    expect(record.inProgress(game).deal).toBe(dealInProgress);

    const { entries } = record.history(filter, NOW, 0);
    const outcomes = entries.map(({ id }) => record.find(id).ending.outcome);
    expect(outcomes).toEqual(['abandoned', 'lost', 'lost']);
  }
  expect(record.setting('highScore.malatro')).toBe(1234);
  expect([record.trouble, heard.notices]).toEqual([null, []]);
}

test('a record in format 1 opens', () => {
  const folder = newFolder();
  fs.copyFileSync(FORMAT_1, fileIn(folder));
  expectContents(open(folder));
});

test('a record in format 1 can be restored', async () => {
  const opened = open();
  expect(restore(opened.record, FORMAT_1)).toEqual({ ok: true });
  expectContents(opened);
});

describe('the high score of format 1', () => {
  const RACE = 'mille-bornes';

  function withHighScore(points) {
    const file = fileIn(newFolder());
    fs.copyFileSync(RELEASE_1, file);
    sql(file, `UPDATE settings SET value = ${points} WHERE key = 'highScore.${RACE}'`);
    return file;
  }

  test.each([0, 75, 14_950, 99_000])('of %i is kept, and merged only once', (points) => {
    const { record } = open(path.dirname(withHighScore(points)));
    expect(record.highScore(RACE)).toBe(points);
    expect(restore(record, withHighScore(points), 'merge')).toEqual({ ok: true });
    expect(record.highScore(RACE)).toBe(points);
  });

  test('that was reset on one computer is reset in the merge', () => {
    const { record } = open(path.dirname(withHighScore(14_950)));
    restore(record, withHighScore(0), 'merge');
    expect(record.highScore(RACE)).toBe(0);
  });
});

describe('the English and the seats of format 1', () => {
  function opened(change) {
    const file = fileIn(newFolder());
    fs.copyFileSync(RELEASE_1, file);
    if (change) sql(file, change);
    return open(path.dirname(file));
  }

  const historyOf = (record, game) => record.history({ ...ALL, game }, Date.now(), 0).entries;

  test('each game gets its seats, and each result a variant’s code', () => {
    const { record } = opened();
    const tables = GAME_IDS.flatMap((game) => historyOf(record, game)).map(
      ({ id, variant, level }) => {
        const seats = record
          .find(id)
          .seats.map((seat) => (seat.level === level ? 'computer' : seat.kind));
        return `${variant}: ${seats.join(' ')}`;
      },
    );
    expect([...new Set(tables)].sort()).toEqual([
      '3-seats: person computer computer',
      '4-seats: computer computer computer computer',
      '4-seats: person computer computer computer',
      'classic: person',
      'jamb: person computer',
      'run: person',
      'standard: person computer',
    ]);
  });

  test('a payout’s labels become codes', () => {
    const labels = [
      'Small blind',
      'Big blind',
      'The Tollkeeper',
      'Unused plays',
      'Interest',
      'Penny Pincher',
    ];
    const lines = JSON.stringify(labels.map((label, amount) => ({ label, amount })));
    const { record } = opened(
      `UPDATE games SET state = json_set(state, '$.payout.lines', json('${lines}')) WHERE game = 'malatro' AND NOT ended`,
    );
    expect(record.inProgress('malatro').state.payout.lines).toEqual([
      { source: 'small', amount: 0 },
      { source: 'big', amount: 1 },
      { source: 'boss', id: 'tollkeeper', amount: 2 },
      { source: 'plays', amount: 3 },
      { source: 'interest', amount: 4 },
      { source: 'joker', id: 'penny-pincher', amount: 5 },
    ]);
  });

  test('a migrated game is stored just as a new one would be, so Merge sees no difference', () => {
    const { record } = opened();
    const ids = GAME_IDS.flatMap((game) => [...historyOf(record, game), record.inProgress(game)]);
    const stored = ids.filter(Boolean).map(({ id }) => record.find(id));
    // Release 1 did not count a deal seen before as assisted, and its results stand.
    const alike = stored.filter(({ flags }) => !flags.includes('seen'));
    record.save(alike.map((game) => ({ ...game, state: replay(game).state })));
    const { comparison, copy } = record.examine(RELEASE_1).value;
    copy.close();
    expect(comparison).toMatchObject({
      merge: { added: 0, updated: 0 },
      replace: { removed: 0, inProgress: [] },
    });
  });

  test('a row with unreadable options or state does not stop the others', () => {
    const { record } = opened(`UPDATE games SET options = '{', state = '{' WHERE NOT ended`);
    expect(record.trouble).toBeNull();
    expect(historyOf(record, 'malatro').every(({ id }) => record.find(id))).toBe(true);
  });
});

describe('a record in format 3', () => {
  function upgraded() {
    const folder = newFolder();
    fs.copyFileSync(RELEASE_2, fileIn(folder));
    return open(folder);
  }

  test('is backed up as it was, and its results become head-to-head results', () => {
    const { record, folder, file } = upgraded();
    const formats = [backupsIn(folder)[0], file].map((one) => sql(one, 'PRAGMA user_version'));
    expect(formats).toEqual([3, MIGRATIONS.length]);
    const { byLevel, headToHead } = record.statistics({ ...ALL, level: 'easy' }, NOW);
    const [{ won, lost }] = byLevel;
    expect(won * lost).toBeGreaterThan(0);
    expect(headToHead).toMatchObject([
      { who: { level: 'easy' }, finishes: { ahead: won, behind: lost } },
    ]);
    expect(record.inProgress('malatro').options).toMatchObject({ mode: 'run', edition: 2 });
  });

  test('merges into its upgraded self without a change, and its analyses stay', () => {
    const { record } = upgraded();
    const [id] = record.unanalysed(1, 1);
    record.saveAnalysis(id, analysed(80));
    const before = record.statistics(ALL, NOW);
    expect(restore(record, RELEASE_2, 'merge')).toEqual({ ok: true });
    expect(record.statistics(ALL, NOW)).toEqual(before);
    expect(record.analysisOf(id)).toEqual(analysed(80));
  });
});

describe('a record in format 4', () => {
  function upgraded(...changes) {
    const file = fileIn(newFolder());
    fs.copyFileSync(RELEASE_3, file);
    for (const change of changes) sql(file, change);
    return open(path.dirname(file));
  }

  const gamesIn = (record, game) =>
    record.history({ ...ALL, game }, Date.now(), 0).entries.map(({ id }) => record.find(id));

  test('has the coups of team games counted again, without the partner’s', () => {
    const { record } = upgraded(`UPDATE results SET tallies = json_set(tallies, '$.coups', 9)`);
    const teamGames = gamesIn(record, 'mille-bornes').filter(({ seats }) => seats.length > 3);
    expect(teamGames).toHaveLength(2);
    for (const game of teamGames) {
      const events = replay(game).passages.flatMap((passage) => passage.events);
      const own = events.filter(
        ({ type, seat }) => type === 'coup' && seat === ownSeatIn(game.seats),
      );
      expect(game.ending.tallies.coups).toBe(own.length);
    }
  });

  test('has a game that is dated in the future put where it was played', () => {
    const streakWith = (...changes) =>
      upgraded(...changes).record.statistics(ALL, Date.now()).streak;
    const allWon = `UPDATE results SET outcome = 'won'`;
    const secondLost = `UPDATE results SET outcome = 'lost', ended_at = 4e12 WHERE number = 2`;
    const inPlace = `UPDATE results SET outcome = 'lost' WHERE number = 2`;
    expect(streakWith(allWon, inPlace).current).toBeGreaterThan(10);
    expect(streakWith(allWon, secondLost)).toEqual(streakWith(allWon, inPlace));
  });

  test('has a position that was already ruined mended from its moves', () => {
    const sound = upgraded().record.inProgress('mille-bornes');
    const { record, heard } = upgraded(`UPDATE games SET state = '{"cut' WHERE id = '${sound.id}'`);
    expect(record.inProgress('mille-bornes')).toEqual(sound);
    expect(heard.notices).toMatchObject([{ games: [{ deal: sound.deal, fate: 'mended' }] }]);
  });
});
