import { playUntil } from './support/scenes.ts';
import { expect, test } from './support/shared-launch.ts';

const HOUSE_RULES = { seats: 6, opening: '7D', aces: 'low', passes: 3, length: 'match' };

test('six play a deal of a match under every house rule', async ({ app }) => {
  const { page } = app;
  await app.settings({ pace: 'automatic' });
  await app.deal('mickey-mantle', HOUSE_RULES, { level: 'normal' });
  await playUntil(app, ({ legalMoves }) => legalMoves.includes('pass'));
  const log = page.getByRole('region', { name: 'Log' }).getByRole('listitem');
  await expect(log.first()).toHaveText(/plays? 7♦/);

  // Enter spends no pass, even straight after the button was pressed with it.
  await app.button('Pass (3 left)').press('Enter');
  await expect(log.filter({ hasText: 'You pass, with 2 left' })).toHaveCount(1);
  await expect(app.button('Pass (2 left)')).not.toBeFocused();
  await playUntil(app, ({ legalMoves }) => legalMoves.includes('pass'));
  await page.keyboard.press('Enter');
  await expect(app.refusal).toContainText('To hold it back, type “pass”');
  await app.type('pass');
  await expect(app.button('Pass (1 left)')).toBeVisible();

  await playUntil(app, ({ legalMoves }) => legalMoves.includes('next'));
  const { view, canUndo } = await app.table();
  expect(canUndo).toBe(false);
  const sheet = page.getByRole('region', { name: 'End of the deal' });
  await expect(sheet.getByRole('rowheader')).toHaveCount(6);
  const ownRow = sheet.getByRole('row', { name: /^You/ });
  await expect(ownRow.getByRole('cell').last()).toHaveText(String(view.counts[0]));

  await app.button('Next deal').click();
  await expect(page.getByRole('region', { name: 'Match totals' })).toContainText('Deal 2 of 6');
  await expect(app.button('Pass (3 left)')).toBeVisible();
});
