import { test } from './support/desktop.ts';
import { expect } from './support/test.ts';

/** Where the window really is, in the display's own pixels. */
async function expectOnDisplay(app, desktop, [width, height]) {
  const window = await app.electron.browserWindow(app.page);
  const id = await window.evaluate((one) => one.getNativeWindowHandle().readUInt32LE());
  await expect(() => {
    const facts = desktop.run('xwininfo', '-id', id);
    const [x, y, across, down] = [
      'Absolute upper-left X',
      'Absolute upper-left Y',
      'Width',
      'Height',
    ].map((name) => Number(facts.match(new RegExp(`${name}: +(-?\\d+)`))[1]));
    expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
    expect(x + across).toBeLessThanOrEqual(width + 1);
    expect(y + down).toBeLessThanOrEqual(height + 1);
  }).toPass({ timeout: 20_000 });
  await expect(app.moveBox).toBeInViewport({ ratio: 1 });
}

for (const [width, height, scale] of [
  [1366, 768, 1.25],
  [1920, 1080, 1.5],
  [1280, 720, 1.5],
]) {
  test.describe(`${width}x${height} at ${scale * 100}%`, () => {
    test.use({ screenSize: `${width}x${height}` });

    test('the window fits when new, and when it was last on a larger display', async ({
      desktop,
      unlaunched: app,
    }) => {
      const launch = () =>
        app.launch({ env: desktop.env, args: [`--force-device-scale-factor=${scale}`] });
      await launch();
      await app.deal('mickey-mantle', { computers: 3 });
      await expectOnDisplay(app, desktop, [width, height]);
      await app.quit();

      await app.launch();
      await app.electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].unmaximize(),
      );
      await app.resize(1280, 800);
      await app.quit();
      await launch();
      await expectOnDisplay(app, desktop, [width, height]);
      await app.quit();
    });
  });
}

test.describe('under Wayland', () => {
  test.use({ screenSize: '3000x1200' });

  test('a small display does not shrink a window that another can hold', async ({
    desktop,
    unlaunched: app,
  }) => {
    const env = await desktop.startWayland(app.folder, ['1024x600', '1920x1080']);
    const size = () => app.page.evaluate(() => [innerWidth, innerHeight]);
    await app.launch({ env });
    await expect.poll(size).toEqual([1280, 800]);
    await app.resize(1500, 900);
    await app.quit();

    await app.launch({ env });
    await expect.poll(size).toEqual([1500, 900]);
    await app.quit();
  });

  test('the window fills a display that is smaller than its smallest size', async ({
    desktop,
    unlaunched: app,
  }) => {
    await app.launch({ env: await desktop.startWayland(app.folder, ['1024x600']) });
    await app.deal('mickey-mantle', { computers: 3 });
    await expect.poll(() => app.page.evaluate(() => innerWidth)).toBe(1024);
    await expect(app.moveBox).toBeInViewport({ ratio: 1 });
    await app.quit();
  });
});
