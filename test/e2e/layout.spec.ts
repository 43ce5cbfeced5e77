import { findLayoutFaults } from './support/layout.ts';
import { TABLE_SCENES } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const SIZES = [
  [1024, 640, 'normal'],
  [1024, 640, 'largest'],
  [1024, 1200, 'largest'],
  [1920, 1080, 'largest'],
  [2560, 700, 'normal'],
  [3840, 2160, 'largest'],
];

async function expectToFit(app, scene) {
  const screen = await app.page.evaluate(() => [
    window.screen.availWidth,
    window.screen.availHeight,
  ]);
  for (const [width, height, textSize] of SIZES) {
    // A real display may be too small for some of the sizes.
    if (width > screen[0] || height > screen[1]) continue;
    await app.settings({ textSize });
    await app.resize(width, height);
    const faults = await app.page.evaluate(findLayoutFaults);
    expect.soft(faults, `${scene} at ${width}x${height}, ${textSize} text`).toEqual([]);
  }
  await app.resize(1024, 640);
}

test('nothing clips, overlaps or scrolls, from the smallest window to 4K', async ({ app }) => {
  test.slow();
  for (const [scene, reach] of Object.entries(TABLE_SCENES)) {
    await reach(app);
    await expectToFit(app, scene);
  }
  await app.menu('Home');
  await app.page.getByRole('button', { name: 'Continue Malatro' }).waitFor();
  await expectToFit(app, 'Home');
});

test('the layout check sees a table that does not fit', async ({ app }) => {
  await app.deal('mickey-mantle', { computers: 3 });
  await app.page.evaluate(() => {
    document.querySelector('[aria-label=Piles]').style.setProperty('--card-width', '120px');
  });
  expect(await app.page.evaluate(findLayoutFaults)).toContain('"a card" is cut off');
});
