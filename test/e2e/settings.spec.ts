import { expect, test } from './support/test.ts';

const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

const boundsOf = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('settings apply at once and are remembered, as is the window’s place', async ({ app }) => {
  await app.deal('mickey-mantle', { computers: 3, first: 0 }, { cheats: true });
  const looks = async () => ({
    text: await styleOf(app.page.locator('html'), 'fontSize'),
    paper: await styleOf(app.page.getByRole('region', { name: 'Log' }), 'backgroundColor'),
    clubs: await styleOf(app.page.locator('[data-card="7C"] g').first(), 'fill'),
    felt: await styleOf(app.page.getByRole('main'), 'backgroundImage'),
  });
  await app.settings({ theme: 'light' });
  // A Mac that runs the workflow has a screen of only 1024x768.
  await app.resize(1000, 560);
  const before = await looks();

  await app.menu('Settings');
  for (const name of ['Dark', 'Largest', 'Navy'])
    await app.page.getByRole('radio', { name }).click();
  for (const name of ['Four-colour suits', 'High contrast']) {
    await app.page.getByRole('switch', { name }).click();
  }
  await expect(app.page.locator('html')).toHaveAttribute('data-high-contrast');
  const after = await looks();
  for (const [what, look] of Object.entries(after)) expect(look, what).not.toBe(before[what]);

  const bounds = await boundsOf(app);
  await app.restart();
  expect(await boundsOf(app)).toEqual(bounds);
  await expect.poll(looks).toEqual(after);
  await expect(app.page.locator('html')).toHaveAttribute('data-card-back', 'navy');
});

test('cards travel, unless the system asks for reduced motion', async ({ app }) => {
  await app.settings({ speed: 'normal' });
  await app.deal('mickey-mantle', { computers: 3, first: 0 });
  await app.still();
  await app.page.evaluate(() => {
    window.flights = 0;
    const count = () => (window.flights += document.querySelectorAll('[data-flying]').length);
    new MutationObserver(count).observe(document.body, {
      attributeFilter: ['data-flying'],
      subtree: true,
    });
  });
  const flights = () => app.page.evaluate(() => window.flights);

  await app.type('r');
  await expect.poll(flights).toBeGreaterThan(0);
  await app.settled();
  await app.still();

  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(app.page.locator('html')).toHaveCSS('--tempo', '0');
  await app.page.evaluate(() => (window.flights = 0));
  await app.menu('Undo');
  await app.type('r');
  await app.settled();
  expect(await flights()).toBe(0);
});

test('a tip comes at its moment, once, and tips can be dismissed for good', async ({ app }) => {
  const tip = app.page.getByRole('region', { name: 'Tip' });
  await app.deal('mickey-mantle', { computers: 3, first: 0 });
  const waits = tip.filter({ hasText: 'The game waits' });
  await expect(waits).toBeHidden();
  await app.type('r');
  await expect(waits).toBeVisible();

  await app.menu('Undo');
  await expect.poll(async () => (await app.table()).canRedo).toBe(true);
  await app.type('r');
  await expect.poll(async () => (await app.table()).phase).toBe('waiting');
  await expect(waits).toBeHidden();

  await app.settings({ pace: 'stepped' });
  await app.deal('mille-bornes', { rules: 'jamb', first: 0 });
  await app.button('No more tips').click();
  await app.restart();
  await app.deal('mickey-mantle', { seats: 3, length: 'match', first: 0 });
  await expect(app.page.getByRole('region', { name: 'Tip' })).toBeHidden();
});
