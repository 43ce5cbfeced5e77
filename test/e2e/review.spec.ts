import { isBadMove } from '../../shared/grades.ts';
import { playWorst, momentsOf } from './support/review-scenes.ts';
import { expect, test } from './support/shared-launch.ts';

const region = (app, name) => app.page.getByRole('region', { name, exact: true });
const stateOf = (app) => app.request('hello');

test('a game is graded by itself, and its faults can be looked at and played again', async ({
  app,
}) => {
  await app.settings({ pace: 'automatic' });

  await playWorst(app);
  await expect(region(app, 'Result')).toContainText(/Accuracy: \d+ out of 100/, {
    timeout: 60_000,
  });

  await app.button('Review').click();
  const summary = region(app, 'Accuracy');
  await expect(summary).toContainText('Not yet as well as Easy plays');
  await expect(momentsOf(app)).toHaveCount(3);
  await summary.locator('summary').click();
  const { judgements, won } = (await stateOf(app)).screen;
  const figures = (await summary.getByRole('definition').allTextContents()).map(parseFloat);
  const [start, luck, errors, result] = figures;
  expect([start, start + luck + errors, result]).toEqual([33, result, won ? 100 : 0]);
  expect(errors).toBeLessThan(0);

  await app.button('Moves').click();
  const moves = app.page.getByRole('list', { name: 'Moves' }).getByRole('button');
  await expect(moves).toHaveCount(judgements.length);
  const place = judgements.findIndex(isBadMove);
  await expect(moves.nth(place)).toHaveAccessibleName(/(Inaccuracy|Mistake|Blunder)$/);
  await moves.nth(place).click();
  await expect(region(app, /^(Inaccuracy|Mistake|Blunder)$/)).toContainText(/cost .*%.*Better/);
  const { played, advice, grade } = (await stateOf(app)).screen.decision;
  await app.page.keyboard.press('ArrowDown');
  await expect(moves.nth(place + 1)).toBeFocused();

  await app.button('Summary').click();
  await app.button('Find the better move').click();
  const lesson = region(app, 'Find the better move');
  await expect(lesson).toContainText('What is better?');
  await app.page.keyboard.press('Enter');
  await expect(app.refusal).toContainText('Choose a move');
  await app.type(played.move);
  await expect(lesson).toContainText(new RegExp(`: an? ${grade}`));
  await expect(app.page.getByRole('button', { name: /hinted$/ })).toHaveCount(0);
  expect(JSON.stringify(await stateOf(app))).not.toContain('choices');

  await app.page
    .locator(`[data-hand-card]:has([data-card="${advice.choices[0].move}"])`)
    .press('Enter');
  await expect(lesson).toContainText('the best move');
  await expect(lesson.getByRole('table')).toBeVisible();
  await app.button('Next').click();
  await expect(app.page.getByText(/Fault 2 of/)).toBeVisible();
  await app.pause();
  await app.button('Show the answer').click();
  await expect(lesson).toContainText('Best:');
  await app.button('Back to the review').click();
  await expect(app.button('Try from here')).toBeVisible();
});

test('a move in a review is announced once, however often the analysis reports', async ({
  app,
}) => {
  await app.settings({ pace: 'automatic' });
  await playWorst(app);
  await app.button('Review').click();
  const latest = region(app, 'Announcements').getByRole('paragraph').last();
  await expect(latest).toContainText(/Accuracy: \d+/, { timeout: 60_000 });
  await app.request('review-position', 2);
  await expect(latest).toHaveText('Duck skips');

  await app.request('review-analyse', true);
  await app.settings({ tips: false });
  await app.request('review-position', 0);
  await expect(latest).toContainText('The cards are dealt.');
  const said = await region(app, 'Announcements').textContent();
  expect(said.match(/Duck skips.*/)[0]).not.toMatch(/.Duck skips|Accuracy/);
});
