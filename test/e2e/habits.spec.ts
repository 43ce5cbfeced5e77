import { mickeyMantle } from '../../electron/games/mickey-mantle/index.ts';
import { GAMES_NEEDED } from '../../shared/habits.ts';
import { t } from '../../shared/words/index.ts';
import { expectNoViolations } from './support/axe.ts';
import { makeSlips, momentsOf } from './support/review-scenes.ts';
import { expect, test } from './support/test.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const screenOf = async (app) => (await app.request('hello')).screen;

async function playBadly(app, deal) {
  await app.deal('mickey-mantle', { computers: 2, first: 0 }, { deal });
  await makeSlips(app, Infinity);
  await expect(region(app.page, 'Result')).toContainText(/Accuracy: \d+/, { timeout: 60_000 });
}

test.beforeEach(({ app }) => app.settings({ pace: 'automatic', tips: false }));

test('a blunder leads to its habit, its page and a finished drill', async ({ app }) => {
  await playBadly(app, 1);
  await app.button('Review').click();
  await momentsOf(app).filter({ hasText: 'Blunder' }).first().click();
  const { id, position, decision } = await screenOf(app);
  const { idea } = decision.advice;
  const name = t(`idea.${idea}`);
  await expect(region(app.page, 'Blunder')).toBeVisible();

  await app.button(`Read about it: ${name}`).click();
  for (const part of ['lesson-of', 'why', 'unless']) {
    await expect(region(app.page, name)).toContainText(t(`${part}.${idea}`));
  }
  await expect(app.page.getByRole('button', { name: /hinted$/ })).toHaveCount(1);

  await app.pause();
  await app.button('Practise').click();
  await expect(region(app.page, 'From your game')).toBeVisible();
  for (let number = 1; number <= 5; number++) {
    await expect(app.page.getByRole('banner')).toContainText(`${name} · ${number} of 5`);
    await app.pause();
    if (number > 1) await app.button('Show the answer').click();
    else await app.type(mickeyMantle.advise((await screenOf(app)).view, 1).choices[0].move);
    await expect(app.button(`Read about it: ${name}`)).toBeVisible();
    await app.pause();
    await app.button('Next').click();
  }
  await expect(region(app.page, 'Practice finished')).toContainText('You solved 1 of 5');
  await app.pause();
  await app.button('Finish').click();
  await expect(region(app.page, 'Blunder')).toBeVisible();
  expect(await screenOf(app)).toMatchObject({ id, position });
});

test('Statistics names habits once there are games enough, and starts a drill', async ({ app }) => {
  await playBadly(app, 1);
  const statistics = await app.openStatistics();
  const habits = region(statistics, 'Habits to work on');
  await expect(habits).toContainText(`needs ${GAMES_NEEDED} analysed games`);

  for (let deal = 2; deal <= GAMES_NEEDED; deal++) await playBadly(app, deal);
  await expect(habits.getByRole('listitem')).toHaveText(Array(3).fill(/Missed \d+ of \d+ chances/));
  await expectNoViolations(app, 'Habits', statistics);

  await habits
    .getByRole('button', { name: /^Practise/ })
    .first()
    .click();
  await expect(app.page.getByRole('banner')).toContainText('1 of 5');
  await expect(region(app.page, 'From your game')).toBeVisible();
});
