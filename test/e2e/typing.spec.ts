import { expectNoViolations, THEMES } from './support/axe.ts';
import { expectToFit, SMALLEST } from './support/fitting.ts';
import { expect, test } from './support/shared-launch.ts';

test('help lists what can be typed, out of turn too, and moves nothing', async ({ app }) => {
  await app.deal('mickey-mantle', { computers: 3, first: 1 });
  const before = await app.settled();
  await app.type('Help');
  const help = app.page.getByRole('alertdialog', { name: 'What you can type' });
  await expect(help).toHaveAccessibleDescription(/seven of clubs.*undo/s);
  await expectNoViolations(app, 'The help on typing', app.page, THEMES.slice(0, 2));
  await app.page.keyboard.press('Escape');
  await expect(app.moveBox).toBeFocused();
  expect((await app.table()).revision).toBe(before.revision);
});

test('in a puzzle it lists only moves, in the language in use', async ({ app }) => {
  await app.speak('de');
  await app.request('puzzle', { game: 'malatro', kind: 'any' });
  await app.type('hilfe');
  await expect(app.dialog).toContainText('kaufe zwilling');
  await expect(app.dialog).not.toContainText('rückgängig');
  await expectToFit(app, 'The help on typing', [SMALLEST]);
});

test('a minus sign, and a card named twice, are refused with the reason', async ({ app }) => {
  await app.deal('malatro', { mode: 'run' });
  const { view, revision } = await app.settled();
  const { card } = view.hand[0].face;
  await app.type(`play ${card} ${card}`);
  await expect(app.refusal).toContainText('too often: there is only one');
  await app.page.locator('[data-hand-card]').first().focus();
  await app.page.keyboard.type(`-${card}\n`);
  await expect(app.refusal).toContainText('no minus sign');
  expect((await app.table()).revision).toBe(revision);
});

test('a German heading can be pasted into the English deal box', async ({ app }) => {
  await app.menu('New Game');
  const box = app.dialog.getByRole('textbox', { name: 'Deal number' });
  await box.fill('12.5');
  await box.press('Enter');
  await expect(app.dialog.getByRole('alert')).toContainText('fraction');
  await box.fill('Analyse · Nr.\u00a012.345');
  await box.press('Enter');
  await app.moveBox.waitFor();
  expect((await app.table()).deal).toBe(12345);
});
