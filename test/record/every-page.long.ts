// Damages each page of a record of real, full-length games in turn.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { randomFor } from '../../electron/games/random.ts';
import { careerIn } from '../../electron/progress/career.ts';
import { GAME_IDS } from '../../shared/games/index.ts';
import { backupsIn, fileIn, newFolder, open, sql } from './helpers.ts';
import { ALL } from './samples.ts';

const FORMAT_4 = path.join(import.meta.dirname, '..', 'fixtures', 'release-3', 'record.db');
const SEED = Number(process.env.PARLOUR_DAMAGE_SEED ?? 1);
const PAGE = 4096;
const LATER = new Date(2040, 0).getTime();

const zero = (page) => page.fill(0);

/** Most pages have room to spare, so it picks among the bytes that are in use. */
function flip(page, random) {
  const used = [...page.keys()].filter((place) => page[place] !== 0);
  if (used.length > 0) page[random.pick(used)] ^= random.pick([1, 2, 4, 8, 16, 32, 64, 128, 255]);
}

/** A record as a clean quit leaves it, with its backup, and all that it holds. */
async function soundRecord() {
  const folder = newFolder();
  fs.copyFileSync(FORMAT_4, fileIn(folder));
  const { record, file } = open(folder);
  const ids = JSON.parse(sql(file, 'SELECT json_group_array(id) FROM games'));
  const contents = contentsOf(record, ids);
  await record.close();
  return { ids, contents, file, backup: backupsIn(folder).at(-1) };
}

function contentsOf(record, ids) {
  return {
    games: ids.map((id) => record.find(id)),
    statistics: GAME_IDS.map((game) => record.statistics({ ...ALL, game }, LATER)),
    career: careerIn(record, 'malatro'),
    attempts: record.attempts(),
    guests: record.guests(),
    highScore: record.highScore('mille-bornes'),
    language: record.setting('language'),
  };
}

/** Opens a copy of the file for each of its pages, with that page spoilt. */
async function* eachPageOf(file, spoil, backup) {
  const bytes = fs.readFileSync(file);
  for (let page = 0; page < bytes.length / PAGE; page++) {
    const folder = newFolder();
    const spoilt = Buffer.from(bytes);
    spoil(spoilt.subarray(page * PAGE, (page + 1) * PAGE), randomFor(SEED, 'damage', page));
    fs.writeFileSync(fileIn(folder), spoilt);
    if (backup) fs.cpSync(backup, path.join(folder, 'backups', '0001-2026-01-01-routine.db'));

    const { record, heard } = open(folder);
    // A copy is checked as the sweep checks the record, and needs no thread.
    const copied = await record.backUpTo(path.join(folder, 'copy.db'));
    expect({ page, copied, trouble: record.trouble }).toEqual({
      page,
      copied: { ok: true },
      trouble: null,
    });
    yield { page, record, notices: heard.notices };
    // With no room for a closing backup, the quit is quick.
    fs.rmSync(record.backupsFolder, { recursive: true, force: true });
    fs.writeFileSync(record.backupsFolder, '');
    await record.close();
    fs.rmSync(folder, { recursive: true });
  }
}

const isWhole = ({ fate }) => fate === 'mended' || fate === 'restored';

async function expectAllBack(trials, { ids, contents }) {
  let recoveries = 0;
  for await (const { page, record, notices } of trials) {
    expect({ page, ...contentsOf(record, ids) }).toEqual({ page, ...contents });
    const harmed = notices.flatMap(({ games }) => games).filter((game) => !isWhole(game));
    // An older backup does not say whether a game in progress had moved on since.
    expect({ page, harmed: harmed.filter(({ fate }) => fate !== 'earlier') }).toEqual({
      page,
      harmed: [],
    });
    recoveries += notices.length;
  }
  expect(recoveries).toBeGreaterThan(50);
}

describe('beside a good backup, every game comes back whole', { timeout: 600_000 }, () => {
  test.for([
    ['zeroed', zero],
    ['given a flipped byte', flip],
  ])('whichever page is %s', async ([, spoil]) => {
    const sound = await soundRecord();
    await expectAllBack(eachPageOf(sound.file, spoil, sound.backup), sound);
  });

  test('whichever page was zeroed before the record had checksums', async () => {
    await expectAllBack(eachPageOf(FORMAT_4, zero, FORMAT_4), await soundRecord());
  });
});

describe('with no backup, every game is whole or is named', { timeout: 600_000 }, () => {
  test.for([
    ['zeroed', zero],
    ['given a flipped byte', flip],
  ])('whichever page is %s', async ([, spoil]) => {
    const { ids, contents, file } = await soundRecord();
    const fates = new Set();
    for await (const { page, record, notices } of eachPageOf(file, spoil)) {
      const told = notices.flatMap(({ games }) => games);
      told.forEach(({ fate }) => fates.add(fate));
      // Without its list of tables, a file cannot say what it held, and the notice says so.
      if (notices.some(({ mayLack }) => mayLack)) continue;
      const isNamed = ({ game, deal }) =>
        told.some((one) => one.game === game && one.deal === deal && !isWhole(one));
      const isTold = notices.some(({ keepsakes }) => keepsakes.includes('credits'));
      const gist = (game) => (isTold ? { ...game, highScoreHands: [] } : game);
      const unnamed = contents.games
        .filter((game, place) => !isDeepStrictEqual(gist(record.find(ids[place])), gist(game)))
        .filter((game) => !isNamed(game));
      expect({ page, unnamed: unnamed.map(({ id }) => id) }).toEqual({ page, unnamed: [] });
    }
    expect([...fates]).toEqual(expect.arrayContaining(['mended', 'result-only']));
  });
});
