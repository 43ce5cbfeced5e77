import fs from 'node:fs';
import { expect } from '@playwright/test';
import { PLAIN_RUN } from '../../shared/games/malatro/info.ts';
import { App } from '../e2e/support/app.ts';
import { concede, recordOf } from '../e2e/support/record.ts';
import { playUntil, showHint } from '../e2e/support/scenes.ts';
import { GUESTS, TABLES } from '../e2e/support/tables.ts';
import { BEN, CARA, DUCK } from '../play/company.ts';
import { accountsOf, keepsakesOf } from './accounts.ts';
import { otherComputer } from './other-computer.ts';
import { hasChoice, inHand, isBehindCurtain, isOver, playAt } from './play.ts';
import { playDailies, solvePuzzles } from './studies.ts';

const FAMILY = TABLES['Mickey Mantle with guests'];

/** None is as it comes. They are set last, since all before goes by the English labels. */
const SETTINGS = {
  language: 'de',
  paces: { 'mille-bornes': 'automatic' },
  logs: { malatro: true },
  volume: 20,
  cardBack: 'navy',
  fourColour: true,
  highContrast: true,
  theme: 'dark',
  textSize: 'large',
  preview: false,
  unlockAll: true,
  handOrder: 'suit',
  tips: false,
  tables: { 'mickey-mantle': { options: FAMILY.options, seats: FAMILY.seats } },
};

const KINDS = [
  ['mickey-mantle', { computers: 2 }],
  ['mickey-mantle', { computers: 3 }],
  ['mille-bornes', { rules: 'jamb' }],
  ['mille-bornes', { rules: 'standard' }],
  ['malatro', { mode: 'classic' }],
  ['malatro', PLAIN_RUN],
];

async function playEveryKind(app) {
  for (const [index, [game, options]] of KINDS.entries()) {
    await app.deal(game, options, { deal: 100 + index });
    await playUntil(app, isOver);

    // The high score then holds a part of one match, and all of the later ones.
    await app.deal(game, options, { deal: 200 + index, cheats: true });
    await playUntil(app, game === 'mille-bornes' ? inHand(2) : hasChoice(3));
    if (options.rules === 'jamb') await app.request('reset-score', game);
    await showHint(app);
    await app.menu('Undo');
    await expect.poll(async () => (await app.table()).canRedo).toBe(true);
    await playUntil(app, game === 'mille-bornes' ? inHand(3) : hasChoice(3));
    await concede(app);

    // The next deal abandons it.
    await app.deal(game, options, { deal: 300 + index, level: 'normal' });
    await playUntil(app, hasChoice(3));
  }
}

async function playTheUnusual(app) {
  await app.deal('mickey-mantle', { computers: 4 }, { deal: 400 });
  await playUntil(app, isOver);
  await app.deal('mickey-mantle', { computers: 3 }, { deal: 101 });
  await playUntil(app, isOver);
  await app.deal('malatro', { mode: 'classic' }, { deal: 401 });
  await app.menu('Demo');
  await app.button('Play again').waitFor();

  for (const [game, options] of [KINDS[0], KINDS[3]]) {
    for (let deal = 600; !(await app.table()).won || deal === 600; deal++) {
      await app.deal(game, options, { deal });
      await playUntil(app, isOver);
    }
  }
}

async function playCustomTables(app) {
  await app.request('names', [{ guest: null, name: 'Ada' }, ...GUESTS]);
  const tables = [
    TABLES['house rules'],
    TABLES.match,
    FAMILY,
    { game: 'mickey-mantle', options: { seats: 3 }, seats: [BEN, CARA, DUCK] },
    { ...TABLES['three players'], options: { rules: 'jamb', players: 3, length: 'race' } },
    { ...TABLES.teams, options: { ...TABLES.teams.options, length: 'race' } },
    TABLES['Mille Bornes with guests'],
  ];
  for (const [index, table] of tables.entries()) await playAt(app, table, 800 + index, isOver);

  // A rival concedes.
  await playAt(app, FAMILY, 810, (table) => table.seat === 0 && table.phase === 'deciding');
  await concede(app);
}

/** Wins a Run as a playthrough did, and goes on into Endless with so many of its further moves. */
async function winAndGoOn(app, { options, deal, moves }, further = Infinity) {
  await app.deal('malatro', options, { deal });
  const win = moves.indexOf('endless');
  for (const move of moves.slice(0, win)) await app.move(move);
  await app.request('endless', (await app.table()).id);
  for (const move of moves.slice(win + 1, win + 1 + further)) await app.move(move);
}

async function playRuns(app, wins) {
  const options = { ...PLAIN_RUN, deck: 'miser', stake: 4 };
  await playAt(app, { game: 'malatro', options }, 820, isOver);
  await playAt(app, { game: 'malatro', options: { mode: 'run' } }, 821, isOver);
  // Only a win against the true targets unlocks a stake.
  await winAndGoOn(
    app,
    wins.find((win) => !win.options.target),
  );
}

async function leaveUnfinished(app, wins) {
  const match = { ...FAMILY, options: { ...FAMILY.options, length: 'match' } };
  const hasNewDeal = ({ log }) => log.some(({ event }) => event.type === 'deal-ended');
  await playAt(app, match, 500, (table) => hasNewDeal(table) && isBehindCurtain(table));
  await playAt(app, TABLES.teams, 501, inHand(2));
  await winAndGoOn(
    app,
    wins.find((win) => win.options.target),
    0,
  );
  await playUntil(app, ({ view, canUndo }) => view.phase === 'round' && canUndo);
}

/** Has the real app write a record into `file`. Returns what it says that the record holds. */
export async function writeRecord(file, playthroughs) {
  const wins = playthroughs.filter(({ moves }) => moves.includes('endless'));
  const other = await otherComputer();
  const app = new App();
  await app.launch();
  await app.settings({ speed: 'instant', muted: true, pace: 'automatic' });
  await playEveryKind(app);
  await playTheUnusual(app);
  await playCustomTables(app);
  await playRuns(app, wins);
  const expertResults = await playDailies(app);
  await solvePuzzles(app);
  await leaveUnfinished(app, wins);
  await other.mergeInto(app);
  await app.settings(SETTINGS);

  const accounts = await accountsOf(app, other.waiting);
  const keepsakes = await keepsakesOf(app, expertResults);
  await app.quit();
  expect(app.errors).toEqual([]);
  fs.copyFileSync(recordOf(app), file);
  fs.rmSync(app.folder, { recursive: true });
  return { accounts, keepsakes };
}
