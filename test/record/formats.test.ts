// The fixture is a real record in format 1. Every later release must open it: never remake it.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { fileIn, newFolder, open, restore, sql } from './helpers.ts';
import { ALL, NOW } from './samples.ts';

const FORMAT_1 = path.join(import.meta.dirname, '..', 'fixtures', 'record-format-1.db');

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
  const RELEASE_1 = path.join(import.meta.dirname, '..', 'fixtures', 'release-1', 'record.db');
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
