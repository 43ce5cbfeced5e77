import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../../../build/setup/run.mjs';
import { GAME_IDS, infoOf } from '../../../../shared/games/index.ts';
import { DECKS, PLAIN_RUN, STAKES } from '../../../../shared/games/malatro/info.ts';
import { pickFile } from '../../support/record.ts';
import { dealInPage } from '../../support/requests.ts';
import { makeSlips } from '../../support/review-scenes.ts';
import { GUESTS, TABLES } from '../../support/tables.ts';
import { expect } from '../../support/test.ts';
import { chooseInMenu } from './controls.ts';

const OTHER_RECORD = path.join(root, 'test/fixtures/release-3');

/** Returns the place that the monkey is then in. */
async function deal(app, newGame) {
  if (newGame.seats) await app.request('names', GUESTS);
  await app.page.evaluate(dealInPage, { level: 'easy', cheats: false, deal: 1, ...newGame });
  await app.page.locator('form input.field').waitFor();
  const { id, options } = await app.table();
  expect(options).toEqual(newGame.options);
  return `table ${id}`;
}

function dealAnyhow(app, { below, pick }, table) {
  const level = pick(['easy', 'easy', 'normal', 'expert']);
  return deal(app, { ...table, level, deal: below(1e6), cheats: below(4) === 0 });
}

/** Each round of outings takes the next of these tables. */
const atTable =
  (...tables) =>
  (app, random, round) =>
    dealAnyhow(app, random, tables[round % tables.length]);

async function enterShop(app) {
  await deal(app, TABLES.Run);
  for (const move of ['begin', 'play 0', 'collect']) await app.move(move);
}

async function reviewSlips(app) {
  await deal(app, { game: 'mickey-mantle', options: { computers: 2, first: 0 } });
  await makeSlips(app, 5);
  await app.request('review', (await app.table()).id);
}

const waitFor = (app, isSo) =>
  expect.poll(async () => isSo(await app.request('hello')), { intervals: [30] }).toBeTruthy();

/** Through Restore's dialog, with a copy, since the monkey may go on to back up over it. */
async function merge(app) {
  const file = path.join(app.folder, 'other.db');
  fs.copyFileSync(path.join(OTHER_RECORD, 'record.db'), file);
  await pickFile(app, file);
  await chooseInMenu(app, 'restore');
  await app.dialog.locator('button.primary').dispatchEvent('click');
  await waitFor(app, ({ notices }) => notices.some(({ notice }) => notice.errand === 'merge'));
}

function gameOfOtherRecord({ pick }) {
  const accounts = JSON.parse(fs.readFileSync(path.join(OTHER_RECORD, 'record.json'), 'utf8'));
  return pick(pick(accounts).history).id;
}

const mickey = (options) => ({ game: 'mickey-mantle', options });
const FIRST_EDITION = { game: 'malatro', options: { mode: 'run', target: 5 } };

/**
 * Each takes the monkey somewhere, to be let loose there, and returns the place that it must then be
 * seen in. They come in turn, so one round visits them all.
 */
export const OUTINGS = {
  'Mickey Mantle': atTable(...[3, 2, 4].map((computers) => mickey({ computers }))),
  'Mille Bornes': atTable(TABLES['Mille Bornes'], {
    game: 'mille-bornes',
    options: { rules: 'standard' },
  }),
  'Classic or the first edition': atTable(TABLES.Classic, FIRST_EDITION),
  async 'Run, a blind'(app, random) {
    // The low target lets the monkey get through shops, and to a Run's end.
    const terms = { deck: random.pick(DECKS), stake: random.pick(STAKES), target: 5 };
    await dealAnyhow(app, random, { game: 'malatro', options: { ...PLAIN_RUN, ...terms } });
    return 'Run blind';
  },
  async puzzle(app, { pick }, round) {
    const game = GAME_IDS[round % GAME_IDS.length];
    await app.request('puzzle', { game, kind: pick(['any', 'daily', 'mistakes']) });
    return `puzzle ${game}`;
  },
  'house rules': atTable(TABLES['house rules']),
  'three players': atTable(TABLES['three players']),
  async 'Run, a shop'(app) {
    await enterShop(app);
    return 'Run shop';
  },
  async mistake(app) {
    await reviewSlips(app);
    await waitFor(app, ({ screen }) => !screen.analysing);
    await app.request('review-mistakes', 0);
    await waitFor(app, ({ screen }) => screen.kind === 'exercise');
    return 'mistake';
  },
  match: atTable(TABLES.match),

  async 'guided game'(app, { pick }) {
    const game = pick(GAME_IDS);
    await app.request('lesson', { game, place: pick([...infoOf(game).lessons.keys()]) });
    return 'guided game';
  },

  teams: atTable(TABLES.teams),
  async 'Merge, and a review of what came with it'(app, random) {
    await merge(app);
    const id = gameOfOtherRecord(random);
    await app.request('review', id);
    await waitFor(app, ({ screen }) => screen.kind === 'review' && screen.id === id);
    return 'review';
  },
  'Mickey Mantle with guests': atTable(TABLES['Mickey Mantle with guests']),
  async Collection(app) {
    await chooseInMenu(app, 'collection');
    await app.dialog.locator('.collection').waitFor();
    return 'Collection';
  },
  'Mille Bornes with guests': atTable(TABLES['Mille Bornes with guests']),
  async 'Run, a pack'(app) {
    await enterShop(app);
    const { offers } = (await app.table()).view.run.shop;
    await app.move(`buy ${offers.findIndex(({ kind }) => kind === 'pack')}`);
    return 'Run pack';
  },
};
