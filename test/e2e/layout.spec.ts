import { LANGUAGE_TAGS } from '../../shared/words/languages.ts';
import { CAREER_SCENES, launchWithCareer } from './support/career-scenes.ts';
import { expectToFit, SMALL_SIZES, SMALLEST } from './support/fitting.ts';
import { findCoveredIndices, findLayoutFlaws } from './support/layout.ts';
import { expect, test } from './support/test.ts';

const DIALOGS = [
  'New Game with Cheats',
  'Puzzles',
  'Today',
  'Ladder',
  'Medals',
  'Guided Games',
  'View Score',
  'Concede',
  'Settings',
  'Keyboard Shortcuts',
  'About',
];

async function expectAllToFit(app, tag) {
  await app.speak(tag);
  await app.menu('Home');
  await expectToFit(app, `Home in ${tag}`, SMALL_SIZES);
  await app.request('resume', 'mille-bornes');
  await app.button('Menu').click();
  await expectToFit(app, `Menu in ${tag}`, SMALL_SIZES);
  for (const dialog of DIALOGS) {
    await app.page.keyboard.press('Escape');
    await app.menu(dialog);
    await app.dialog.waitFor();
    await expectToFit(app, `${dialog} in ${tag}`, SMALL_SIZES);
  }
  await app.page.keyboard.press('Escape');
}

test('home, the menu, the dialogs and the statistics fit the smallest window', async ({ app }) => {
  await app.deal('mille-bornes', { rules: 'standard' });
  const statistics = await app.openStatistics();
  await app.resize(...SMALLEST, statistics);
  for (const tag of LANGUAGE_TAGS) {
    await expectAllToFit(app, tag);
    expect(await statistics.evaluate(findLayoutFlaws), tag).toEqual([]);
  }
});

test('the dialogs between Runs fit the smallest window', async ({ unlaunched: app }) => {
  await launchWithCareer(app);
  for (const [scene, reach] of Object.entries(CAREER_SCENES)) {
    await reach(app);
    for (const tag of ['de', 'en']) {
      await app.speak(tag);
      await expectToFit(app, `${scene} in ${tag}`, SMALL_SIZES);
    }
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
  expect(await app.page.evaluate(findLayoutFlaws)).toContain('"a card" is cut off');
});
