import { COACH_VERSION } from '../../shared/analysis.ts';
import { analysed, ended } from '../record/samples.ts';
import { beginGame, concede, expectFigures, store } from './support/record.ts';
import { playUntil } from './support/scenes.ts';
import { expect, test } from './support/test.ts';
import { passDays, playTask, taskOfToday } from './support/today.ts';

const resultOf = (app) => app.page.getByRole('region', { name: 'Result' });

async function recordedScore(app, game) {
  const filter = { game, period: 'all', level: null, unassisted: false };
  const { entries } = await app.request('history', { filter, page: 0 });
  return entries[0].score.toLocaleString('en-GB');
}

test('the demo ends a streak, and says so first', async ({ unlaunched: app }) => {
  store(app, [ended('won')]);
  await app.launch();
  await app.settings({ speed: 'instant' });
  await beginGame(app);
  await app.menu('Demo');
  await expect(app.dialog).toContainText('recorded as abandoned');
  await app.button('Start the demo').click();
  await expect(app.button('Play again')).toBeVisible();
  await expectFigures(await app.openStatistics(), { Played: 1, Abandoned: 1, Streak: 0 });
});

test('Concede says that a demo game is not counted', async ({ app }) => {
  await app.settings({ speed: 'slow' });
  await app.deal('mickey-mantle', { computers: 3, first: 0 });
  for (const on of [true, false]) await app.act({ type: 'demo', on });
  await app.menu('Concede');
  await expect(app.dialog).toContainText('is not counted');
});

test('a match conceded in mid-hand shows the total that is recorded', async ({ app }) => {
  await app.deal('mille-bornes', { rules: 'jamb' });
  await playUntil(app, ({ view }) => view.handNumber === 2 && view.cars[0].miles > 0);
  await concede(app);
  const total = resultOf(app).getByRole('row', { name: 'Match' }).getByRole('cell').first();
  await expect(total).toHaveText(await recordedScore(app, 'mille-bornes'));
});

test('a conceded race has one score: on the road sign, at the ending and in the record', async ({
  app,
}) => {
  await app.deal('mille-bornes', { rules: 'jamb', length: 'race' });
  await playUntil(app, ({ view }) => view.cars[0].miles > 0);
  await concede(app);
  const score = await recordedScore(app, 'mille-bornes');
  expect(score).not.toBe('0');
  const sign = app.page.getByRole('region', { name: 'Race', exact: true });
  await expect(sign.locator('strong').first()).toHaveText(score);
  const total = resultOf(app).getByRole('row', { name: 'Total' }).getByRole('cell').first();
  await expect(total).toHaveText(score);
});

test('a Run conceded in the shop shows its points, and no blind', async ({ app }) => {
  await app.deal('malatro', { mode: 'run', target: 100 });
  await playUntil(app, ({ view }) => view.phase === 'shop' && view.roundsWon === 2);
  await concede(app);
  await expect(resultOf(app)).toContainText(await recordedScore(app, 'malatro'));
  await expect(resultOf(app)).not.toContainText('target');
});

test('an accuracy of 99.86 is not 100 in the chart, its table or the history', async ({
  unlaunched: app,
}) => {
  const game = ended('won', { endedAt: Date.now() });
  store(app, [game], { analyses: { [game.id]: analysed(99.86, [], COACH_VERSION) } });
  await app.launch();
  const page = await app.openStatistics();
  const chart = page.getByRole('region', { name: 'Accuracy over time' });
  await expect(chart).toContainText('99.9 out of 100');
  await chart.locator('summary').click();
  await expect(chart.getByRole('cell')).toHaveText('99.9');
  await expect(page.getByRole('region', { name: 'History' })).toContainText('99.9');
});

test('Classic and Run have a win rate and charts each', async ({ unlaunched: app }) => {
  const game = 'malatro';
  const inMode = (mode, outcome) => ended(outcome, { game, options: { mode } });
  store(app, [inMode('classic', 'won'), inMode('run', 'lost')]);
  await app.launch();
  await expect(app.page.getByRole('region', { name: 'Malatro' })).toContainText(
    /Classic: won 1 of 1.*Run: won 0 of 1/s,
  );
  const page = await app.openStatistics();
  await page.getByRole('radio', { name: 'Malatro' }).check();
  await expect(page.getByRole('region', { name: 'Form' })).toHaveText([/ 100%/, / 0%/]);
  await expect(page.getByRole('region', { name: 'Results over time' })).toHaveCount(2);
  await expectFigures(page, { Played: 2 });
});

test('Today starts afresh when the day turns', async ({ app }) => {
  await playTask(app, 'Mickey Mantle');
  await concede(app);
  const task = await taskOfToday(app, 'Mickey Mantle');
  await expect(task).toContainText('Tried');
  await passDays(app, 1);
  await expect(task).toContainText('Waiting');
});
