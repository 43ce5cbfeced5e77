import fs from 'node:fs';
import { expect } from '@playwright/test';
import { GAME_IDS } from '../../shared/games/index.ts';
import { PLAIN_RUN } from '../../shared/games/malatro/info.ts';
import { App } from '../e2e/support/app.ts';
import { concede, recordOf } from '../e2e/support/record.ts';
import { decidingAfter, playUntil, showHint } from '../e2e/support/scenes.ts';

const isOver = ({ phase }) => phase === 'over';
const hasChoice = (events) => (table) => decidingAfter(events)(table) && table.canUndo;
const inHand = (number) => (table) => table.view.handNumber >= number && hasChoice(0)(table);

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

async function playTheUnusual(app, playthroughs) {
  await app.deal('mickey-mantle', { computers: 4 }, { deal: 400 });
  await playUntil(app, isOver);
  await app.deal('mickey-mantle', { computers: 3 }, { deal: 'daily' });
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
  const won = playthroughs.find(({ options, result }) => options.mode === 'run' && result.won);
  await app.deal('malatro', won.options, { deal: won.deal });
  for (const move of won.moves) await app.move(move);
}

async function leaveUnfinished(app) {
  await app.deal('mickey-mantle', { computers: 3 }, { deal: 500, level: 'expert' });
  await playUntil(app, hasChoice(12));
  await app.deal('mille-bornes', { rules: 'jamb' }, { deal: 501, level: 'normal' });
  await playUntil(app, inHand(2));
  await app.deal('malatro', PLAIN_RUN, { deal: 5 });
  await playUntil(app, (table) => table.view.roundsWon >= 2 && table.view.played.length > 0);
}

/** What the app says of one game's part of the record. */
async function accountOf(app, game) {
  const filter = { game, period: 'all', level: null, unassisted: false };
  const { played, won, lost, abandoned, assisted, figures } = await app.request(
    'statistics',
    filter,
  );
  const { entries } = await app.request('history', { filter, page: 0 });
  const { highScore } = await app.request('score', game);
  await app.request('resume', game);
  const { id, deal, legalMoves, log } = await app.settled();
  return {
    game,
    totals: { played, won, lost, abandoned, assisted },
    figures: figures.map(({ value }) => value),
    highScore,
    history: entries.map(({ id, deal, marks, outcome, score }) => ({
      id,
      deal,
      marks,
      outcome,
      score,
    })),
    inProgress: { id, deal, legalMoves, events: log.map(({ event }) => event.type) },
  };
}

/** Has the real app write a record into `file`. Returns what it says that the record holds. */
export async function writeRecord(file, playthroughs) {
  const app = new App();
  await app.launch();
  await app.settings({ speed: 'instant', muted: true, pace: 'automatic', cardBack: 'navy' });
  await playEveryKind(app);
  await playTheUnusual(app, playthroughs);
  await leaveUnfinished(app);

  const accounts = [];
  for (const game of GAME_IDS) accounts.push(await accountOf(app, game));
  await app.quit();
  fs.copyFileSync(recordOf(app), file);
  fs.rmSync(app.folder, { recursive: true });
  return accounts;
}
