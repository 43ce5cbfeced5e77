// What is asked before a game is given up, and what is not offered at all.
import { beginGame, concede } from './support/record.ts';
import { playUntil } from './support/scenes.ts';
import { expect, test } from './support/test.ts';
import { playTask } from './support/today.ts';

const dialog = (app) => app.dialog;

test('a question closes with its game', async ({ app }) => {
  await app.deal('malatro', { mode: 'classic' });
  await concede(app);
  const statistics = await app.openStatistics();
  const first = await beginGame(app);
  await app.menu('Concede');
  await expect(dialog(app)).toContainText('Concede this game?');

  await statistics.getByRole('radio', { name: 'Malatro' }).check();
  await statistics.getByRole('button', { name: 'Play this deal again' }).click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Malatro');
  await expect(dialog(app)).toHaveCount(0);
  expect((await app.table()).phase).toBe('deciding');
  await app.request('resume', 'mickey-mantle');
  expect(await app.table()).toMatchObject({ id: first.id, flags: [] });
});

test('no hint is offered for the only move', async ({ app }) => {
  const isInMenu = () =>
    app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('hint').enabled);
  await app.settings({ pace: 'automatic' });
  await app.deal('mille-bornes', { rules: 'jamb' });
  await expect(app.button('Hint')).toBeEnabled();
  expect(await isInMenu()).toBe(true);

  await playUntil(app, ({ legalMoves }) => legalMoves.includes('next'));
  await expect(app.button('Hint')).toBeDisabled();
  expect(await isInMenu()).toBe(false);
  await app.type('hint');
  await expect(app.refusal).toContainText('only one move');
  expect((await app.table()).flags).toEqual([]);
});

test('a daily deal asks for no game to be abandoned, and is resumed', async ({ app }) => {
  await app.deal('malatro', { mode: 'run' });
  const { id } = await app.table();
  await playTask(app, 'Malatro, Classic');
  await app.type('add greedy');
  await expect(app.button('Undo')).toBeEnabled();
  await app.button('Home').click();

  await playTask(app, 'Malatro, Classic');
  expect(await app.table()).toMatchObject({ view: { jokers: [{ id: 'greedy' }] } });
  await concede(app);
  await app.button('Home').click();
  await app.button('Continue Malatro').click();
  await app.moveBox.waitFor();
  expect((await app.table()).id).toBe(id);
});

test('dealing over a stopped demo asks first', async ({ app }) => {
  await app.settings({ speed: 'slow' });
  await app.deal('malatro', { mode: 'run' });
  await app.menu('Demo');
  await app.button('Stop the demo').click();
  const { id } = await app.settled();

  await app.menu('New Game');
  await app.button('Deal').click();
  await expect(dialog(app)).toContainText('is not counted, but you will not be able to go back');
  await app.page.keyboard.press('Enter');
  expect((await app.table()).id).toBe(id);
});

test('after practice, Replay these cards leads back to the review', async ({ app }) => {
  const { id } = await beginGame(app);
  await concede(app);
  await app.button('Review').click();
  await app.button('Try from here').click();
  await app.moveBox.waitFor();
  await app.menu('Concede');
  await expect(dialog(app)).toContainText('It ends now, and is not counted.');
  await app.button('Concede').click();

  await app.button('Replay these cards').click();
  await expect(app.button('Try from here')).toBeVisible();
  expect(await app.request('hello')).toMatchObject({ screen: { kind: 'review', id } });
});

test('a game that ended just before a kill shows its ending, once', async ({ app }) => {
  await app.deal('malatro', { mode: 'classic', target: 1 });
  await app.settings({ speed: 'slow' });
  await app.move('begin');
  await app.move('play 0');
  await app.kill();

  await app.launch();
  await expect(app.page.getByRole('region', { name: 'Result' })).toContainText('You win the round');
  await app.restart();
  await expect(app.page.getByRole('region', { name: 'Malatro' })).toContainText(/1 of 1/);
});
