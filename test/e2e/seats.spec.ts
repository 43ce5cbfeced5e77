import { nameOf } from '../../renderer/games/mille-bornes/words/cards.ts';
import { cardName } from '../../renderer/words/cards.ts';
import { decidingAfter, playUntil } from './support/scenes.ts';
import { expect, test } from './support/shared-launch.ts';

const hand = (app) => app.page.getByRole('toolbar', { name: 'Your hand' });
const log = (app) => app.page.getByRole('region', { name: 'Log' });

test('Mickey Mantle is drawn from the seat that is looking', async ({ app }) => {
  await app.deal('mickey-mantle', { computers: 3, first: 3 }, { seat: 2, deal: 4 });
  await playUntil(app, decidingAfter(3));
  const { view, legalMoves } = await app.table();
  await expect(hand(app).getByRole('button')).toContainText(view.hands[2].map(cardName));
  await expect(log(app).getByRole('listitem')).toContainText(['Duck', 'Hedgehog', 'Hare']);

  await hand(app)
    .getByRole('button', { name: cardName(legalMoves[0]) })
    .click();
  await expect(log(app)).toContainText('You play');
  await app.playToEnd();
  await app.pause();
  await app.button('Play again').click();
  await expect.poll(() => app.table()).toMatchObject({ seat: 2, won: null });
});

test('Mille Bornes is drawn from the seat that is looking', async ({ app }) => {
  await app.deal('mille-bornes', { rules: 'jamb' }, { seat: 1, deal: 4 });
  await playUntil(app, decidingAfter(60));
  const { view } = await app.table();
  const [theirs, own] = view.cars.map(({ miles }) => miles);
  expect(own).not.toBe(theirs);
  await expect(app.page.getByRole('region', { name: 'Your car' })).toContainText(
    `You ${own} miles`,
  );
  await expect(hand(app).getByRole('button')).toContainText(view.hands[1].cards.map(nameOf));

  await playUntil(app, ({ legalMoves }) => legalMoves.includes('next'));
  const points = (await app.table()).view.sheet.hand.map((sum) => sum.toLocaleString('en-GB'));
  const row = app.page.getByRole('row', { name: /^This hand/ });
  await expect(row.getByRole('cell')).toHaveText(points.toReversed());
  await app.pause();
  await app.button('Deal hand 2').click();
  await expect(log(app)).toContainText('Hand 2 is dealt');
});
