import { CAREER_SCENES, launchWithCareer } from './support/career-scenes.ts';
import { boardTextSizes, findCoveredIndices, findLayoutFaults } from './support/layout.ts';
import { decidingAfter, playUntil, TABLE_SCENES } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const SMALLEST = [960, 520];
const SIZES = [
  [...SMALLEST, 'normal'],
  [...SMALLEST, 'largest'],
  [960, 1200, 'largest'],
  [2560, 700, 'normal'],
  [3840, 2160, 'largest'],
];
const DIALOGS = [
  'New Game with Cheats',
  'Puzzles',
  'View Score',
  'Concede',
  'Settings',
  'Keyboard Shortcuts',
  'About',
];

async function expectToFit(app, scene, sizes = SIZES) {
  const screen = await app.page.evaluate(() => [
    window.screen.availWidth,
    window.screen.availHeight,
  ]);
  for (const [width, height, textSize] of sizes) {
    // A real display may be too small for some of the sizes.
    if (width > screen[0] || height > screen[1]) continue;
    await app.settings({ textSize });
    await app.resize(width, height);
    const faults = [
      ...(await app.page.evaluate(findLayoutFaults)),
      ...(await app.page.evaluate(findCoveredIndices)),
    ];
    expect.soft(faults, `${scene} at ${width}x${height}, ${textSize} text`).toEqual([]);
  }
  await app.resize(...SMALLEST);
}

/** Labels grow with the text size, and what is printed on a card does not shrink. */
async function expectLargerText(app, scene) {
  await app.settings({ textSize: 'normal' });
  const normal = await app.page.evaluate(boardTextSizes);
  await app.settings({ textSize: 'largest' });
  const largest = await app.page.evaluate(boardTextSizes);
  const stunted = normal.filter(
    ([, pixels, isOnCard], place) => largest[place][1] < pixels * (isOnCard ? 0.99 : 1.1),
  );
  expect.soft(stunted, `${scene}, with the largest text`).toEqual([]);
}

test('nothing clips, overlaps or scrolls, from the smallest window to 4K', async ({ app }) => {
  test.slow();
  for (const [scene, reach] of Object.entries(TABLE_SCENES)) {
    await reach(app);
    await expectToFit(app, scene);
    await expectLargerText(app, scene);
  }
  // Every room's styles are loaded by now, and none may upset another's.
  await app.deal('mickey-mantle', { computers: 3 });
  await playUntil(app, decidingAfter(8));
  await expectToFit(app, 'Mickey Mantle, after the other rooms', SIZES.slice(0, 1));
  await app.menu('Home');
  await app.page.getByRole('button', { name: 'Continue Malatro' }).waitFor();
  await expectToFit(app, 'Home');
});

test('the menu, the dialogs and the statistics fit the smallest window', async ({ app }) => {
  const smallest = SIZES.slice(0, 2);
  await app.deal('mille-bornes', { rules: 'standard' });
  await app.button('Menu').click();
  await expectToFit(app, 'Menu', smallest);
  for (const dialog of DIALOGS) {
    await app.page.keyboard.press('Escape');
    await app.menu(dialog);
    await app.dialog.waitFor();
    await expectToFit(app, dialog, smallest);
  }
  const statistics = await app.openStatistics();
  await app.resize(...SMALLEST, statistics);
  expect(await statistics.evaluate(findLayoutFaults)).toEqual([]);
});

test('the dialogs between Runs fit the smallest window', async ({ unlaunched: app }) => {
  await launchWithCareer(app);
  for (const [scene, reach] of Object.entries(CAREER_SCENES)) {
    await reach(app);
    await expectToFit(app, scene, SIZES.slice(0, 2));
  }
});

test('the checks see a table that does not fit, and a card that hides the next', async ({
  app,
}) => {
  await app.deal('mickey-mantle', { computers: 2 }, { deal: 631339058 });
  await app.resize(...SMALLEST);
  expect(await app.page.evaluate(findCoveredIndices)).toEqual([]);

  await app.page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('button:focus-visible .traveller { z-index: 2 }');
    document.adoptedStyleSheets = [sheet];
  });
  expect(await app.page.evaluate(findCoveredIndices)).toContain(
    '7 is covered with the focus on four of clubs',
  );

  await app.page.evaluate(() => {
    document.querySelector('[aria-label=Piles]').style.setProperty('--card-width', '120px');
  });
  expect(await app.page.evaluate(findLayoutFaults)).toContain('"a card" is cut off');
});
