// The scenes are slow to reach, so one tour of them serves every inspection.
import { expectNoViolations, THEMES } from '../support/axe.ts';
import { expectLargerText, expectToFit, LARGE_SIZES, SMALL_SIZES } from '../support/fitting.ts';
import { englishOn, inRealLanguages, launchMadeUp, visit } from '../support/made-up.ts';
import { decidingAfter, playUntil, showHint, TABLE_SCENES } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

const [USUAL_THEME, ...OTHER_THEMES] = THEMES;

function inspect(app, scene, place) {
  // Each room has many scenes, which take the large sizes and the other themes in turn.
  const inTurn = (choices) => choices[place % choices.length];
  return inRealLanguages(app, scene, {
    async en() {
      await expectToFit(app, scene, [...SMALL_SIZES, inTurn(LARGE_SIZES)]);
      await expectLargerText(app, scene);
      await expectNoViolations(app, scene, app.page, [USUAL_THEME, inTurn(OTHER_THEMES)]);
    },
    de: () => expectToFit(app, `${scene} in German`, SMALL_SIZES),
  });
}

test('every table fits its window, passes axe, and has no word outside the catalogues', async ({
  unlaunched: app,
}) => {
  test.slow();
  await launchMadeUp(app);
  for (const [place, [scene, reach]] of Object.entries(TABLE_SCENES).entries()) {
    await reach(app);
    await inspect(app, scene, place);
    for (const part of ['hand', 'table', 'score']) await app.request('command', `read-${part}`);
    if (await app.moveBox.isVisible()) await app.type('?!x');
  }
  await visit(app, () => app.page.locator('[data-anchor=deck]').click());
  await playUntil(app, ({ view }) => view.phase === 'shop');
  await showHint(app);
  await visit(app, () => app.page.locator('.ware[data-kind=change]').first().click());

  expect(await englishOn(app.page)).toEqual([]);
  await app.page.evaluate(() => document.body.setAttribute('title', 'Bare text'));
  expect(await englishOn(app.page)).toEqual(['Bare text']);

  // Every room's styles are loaded by now, and none may upset another's.
  await app.speak('en');
  await app.deal('mickey-mantle', { computers: 3 });
  await playUntil(app, decidingAfter(8));
  await expectToFit(app, 'Mickey Mantle, after the other rooms', SMALL_SIZES.slice(0, 1));
  await app.menu('Home');
  await app.page.getByRole('button', { name: 'Continue Malatro' }).waitFor();
  await expectToFit(app, 'Home');
  await expectNoViolations(app, 'Statistics', await app.openStatistics());
});
