// The example game supplies only what the contract requires, and is registered by a line in each process.
import path from 'node:path';
import { buildWithExample } from '../example/build.ts';
import { expect, test } from './support/test.ts';

const hand = (app) => app.page.getByRole('toolbar', { name: 'Your hand' }).getByRole('button');

test('a fourth game is played, undone, resumed, reviewed and counted', async ({
  unlaunched: app,
}) => {
  app.root = path.join(app.folder, 'app');
  await buildWithExample(app.root);
  await app.launch();
  await app.settings({ speed: 'instant', muted: true });
  await expect(app.page.getByRole('button', { name: /^Learn to play/ })).toHaveCount(3);

  await app.button('Play Five Tricks').click();
  await app.dialog.getByText('Expert', { exact: true }).click();
  await app.button('Deal').click();
  await app.button('Hint').click();
  await expect(app.page.getByText('played out at random').first()).toBeVisible();
  await hand(app).first().click();
  await expect(hand(app)).toHaveCount(4);
  expect((await app.settled()).view.tricks.toSorted()).toEqual([0, 1]);

  await app.button('Undo').click();
  await expect(hand(app)).toHaveCount(5);
  await app.type((await app.table()).legalMoves[2].toLowerCase());
  await expect(hand(app)).toHaveCount(4);
  const { view } = await app.settled();
  await app.restart();
  expect(await app.table()).toMatchObject({ view, canUndo: true });

  const { view: last } = await app.playToEnd();
  await app.button('Review').click();
  await expect(app.page.getByText('Accuracy').first()).toBeVisible();
  const statistics = await app.openStatistics();
  const figures = statistics.getByRole('region', { name: 'Five Tricks' });
  await expect(figures).toContainText(/Played\s*1\D/);
  await expect(figures).toContainText(new RegExp(`Tricks taken\\s*${last.tricks[0]}\\D`));
});
