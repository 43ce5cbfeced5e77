import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { root } from '../../build/setup/run.mjs';
import { mickeyMantle } from '../../electron/games/mickey-mantle/index.ts';
import { t } from '../../shared/words/index.ts';
import { findBlunder } from '../learn/puzzles/blunder.ts';
import { concede, expectPosition } from './support/record.ts';
import { momentsOf } from './support/review-scenes.ts';
import { expect, test } from './support/test.ts';
import { playTask, taskOfToday } from './support/today.ts';

const region = (app, name) => app.page.getByRole('region', { name, exact: true });
const stateOf = (app) => app.request('hello');

/** How a player would type a move. Malatro's notation counts places, and a player names cards. */
function typed(move, { hand }) {
  const [verb, ...places] = move.split(' ');
  return hand ? [verb, ...places.map((place) => hand[place].face.card)].join(' ') : move;
}

/** Several puzzles have the same moves behind them, so the whole view is compared. */
function shippedPuzzleOf(view) {
  const file = path.join(root, 'electron/games/mickey-mantle/puzzles.json');
  return JSON.parse(fs.readFileSync(file, 'utf8')).find(({ options, deal, moves }) => {
    const start = mickeyMantle.start(options, deal);
    const state = moves.reduce((before, move) => mickeyMantle.play(before, move).state, start);
    return isDeepStrictEqual(mickeyMantle.view(state, mickeyMantle.toAct(state)), view);
  });
}

for (const game of ['mickey-mantle', 'mille-bornes', 'malatro']) {
  const title = t(`${game}.title`);

  test(`a blunder in ${title} is found in Review, and solved as a puzzle after a restart`, async ({
    app,
  }) => {
    const { options, deal, ownMoves, position, view, best, blunder } = findBlunder(game);
    await app.settings({ pace: 'automatic', tips: false });
    await app.deal(game, options, { deal, level: 'normal' });
    for (const move of [...ownMoves, blunder]) {
      await app.settled();
      await app.move(move);
    }
    await concede(app);

    await app.button('Review').click();
    await momentsOf(app).filter({ hasText: 'Blunder' }).click({ timeout: 60_000 });
    await expect(region(app, 'Blunder')).toBeVisible();
    expect((await stateOf(app)).screen.position).toBe(position);
    await app.menu('Home');

    await app.restart();
    await playTask(app, 'Your mistakes');
    const panel = region(app, 'From your game');
    await expect(panel).toContainText('You went wrong here');
    expect((await stateOf(app)).screen.view).toEqual(view);
    await app.type(typed(best, view));
    await expect(panel).toContainText('the best move');
    await expect(panel).toContainText('Solved. It will come back once more');

    await app.menu('Home');
    await expect(region(app, title)).toContainText('of 1');
    await expect(await taskOfToday(app, 'Your mistakes')).toBeVisible();
    await expect(app.dialog).toContainText('1 day in a row');
  });
}

test('a puzzle from the menu is rated, and the daily game waits with its mark', async ({ app }) => {
  await app.settings({ pace: 'automatic', tips: false });
  await playTask(app, 'Mickey Mantle');
  await expect(app.page.getByRole('banner')).toContainText(
    /Expert (won: win to match|lost: win.* to beat) it/,
  );
  const table = await app.settled();

  await app.menu('Puzzles');
  await expect(app.dialog).toContainText('Rating 1,500 (provisional)');
  await app.page.keyboard.press('Enter');
  const panel = region(app, 'Puzzle');
  await expect(panel).toContainText('(an estimate)');
  await app.type('');
  await expect(app.refusal).toContainText('Choose a move');

  const { view, id } = (await stateOf(app)).screen;
  const { answers, idea } = shippedPuzzleOf(view);
  await expect(panel).not.toContainText(t(`idea.${idea}`));
  await app.page.locator(`[data-hand-card]:has([data-card="${answers[0]}"])`).click();
  await expect(panel).toContainText(t(`idea.${idea}`));
  await expect(panel).toContainText(/Solved\. Your rating goes from 1,500 to 1,[5-9]\d\d/);

  await app.button('Next').click();
  await expect(panel).toContainText('Find the best card');
  expect((await stateOf(app)).screen.id).not.toBe(id);
  await app.button('Back to the game').click();
  await expectPosition(app, table);

  await concede(app);
  await expect(region(app, 'Result')).toContainText('The mark stands: Expert');
  await app.menu('Home');
  await expect(app.button('Today')).toContainText('1 day in a row');

  await playTask(app, 'Puzzle of the day');
  await app.button('Show the answer').click();
  await expect(region(app, 'Puzzle of the day')).toContainText('Your rating goes from');
  await expect(await taskOfToday(app, 'Puzzle of the day')).toContainText('Tried');
});

test('a kill just after a move in a Malatro puzzle keeps the attempt', async ({ app }) => {
  await app.request('puzzle', { game: 'malatro', kind: 'any' });
  const { id, legalMoves } = (await stateOf(app)).screen;
  const action = { type: 'move', move: legalMoves.find((move) => move.startsWith('play')) };
  expect(await app.request('act', { id, revision: 0, action })).toEqual({ refusal: null });
  await app.kill();

  await app.launch();
  const standings = await app.request('puzzle-standings');
  expect(standings.find(({ game }) => game === 'malatro').tried).toBe(1);
});
