// What is said of a daily deal that had help, or that was only looked at.
import { dailyNumber } from '../../shared/daily.ts';
import { localDay } from '../../shared/record.ts';
import { ended } from '../record/samples.ts';
import { beginGame, concede, expectFigures, store } from './support/record.ts';
import { expect, test } from './support/test.ts';
import { playTask } from './support/today.ts';

const region = (app, name) => app.page.getByRole('region', { name, exact: true });

async function openDaily(app) {
  await app.settings({ speed: 'instant', pace: 'automatic', muted: true, tips: false });
  await playTask(app, 'Mickey Mantle');
  await expect(app.page.getByRole('banner')).toContainText(/Expert (won|lost)/);
  await app.settled();
}

test('Undo is said at the table and at the ending of any game', async ({ app }) => {
  await beginGame(app);
  await expect(app.page.getByRole('banner')).not.toContainText('Undo used');
  await app.type('undo');
  await expect(app.page.getByRole('banner')).toContainText('Undo used');
  await concede(app);
  await expect(region(app, 'Result')).toContainText('Undo used');
});

test('help in a daily deal is said wherever its result is', async ({ app }) => {
  await openDaily(app);
  while ((await app.settled()).legalMoves.length < 2) await app.act({ type: 'random' });
  await app.type('hint');
  await expect(app.page.getByRole('banner')).toContainText(/Hints used · Daily.*Expert/);
  await app.act({ type: 'random' });
  await app.settled();
  await app.type('undo');
  await expect(app.page.getByRole('banner')).toContainText(/Undo used · Hints used.*Expert/);

  await app.playToEnd();
  await expect(region(app, 'Result')).toContainText('Undo used · Hints used');
  await expect(region(app, 'Result')).toContainText(/mark.* help: Expert/);
  const page = await app.openStatistics();
  await expect(page.getByRole('region', { name: 'Form' })).toContainText(/oday’s deal.* with help/);
  await expect(page.getByRole('row', { name: /Daily deal/ })).toContainText('Hints used');
});

test('the daily streak says how many of its wins had help', async ({ unlaunched: app }) => {
  const wonAgo = (days, flags) => {
    const daily = localDay(new Date().setDate(new Date().getDate() - days));
    return ended('won', { daily, deal: dailyNumber('daily', daily), flags });
  };
  store(app, [wonAgo(5, ['undo']), wonAgo(3, ['hints']), wonAgo(2, []), wonAgo(1, ['undo'])]);
  await app.launch();
  const page = await app.openStatistics();
  await expect(page.getByRole('region', { name: 'Form' })).toContainText(
    'at the first try, 2 with help. Your best is 3. Today’s deal is waiting.',
  );
});

test('a look at the daily deal costs its first try, and no more', async ({ unlaunched: app }) => {
  store(app, [ended('won')]);
  await app.launch();
  await openDaily(app);
  await app.menu('Demo');
  await expect(app.dialog).toContainText('a winning streak stands. But your first try');
  await app.dialog.locator('button.primary, button.danger').last().click();
  await app.playToEnd();

  const page = await app.openStatistics();
  await expectFigures(page, { Played: 1, Abandoned: 0, Streak: 1 });
  await expect(page.getByRole('region', { name: 'Form' })).toContainText('without a move');
  const row = page.getByRole('row', { name: /Not begun/ });
  await expect(row).toContainText('Daily deal');
  await expect(row).not.toContainText('Watched');
});
