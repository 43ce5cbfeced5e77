import { cardName } from '../../renderer/words/cards.ts';
import { expectNoViolations } from './support/axe.ts';
import { CAREER_SCENES, launchWithCareer } from './support/career-scenes.ts';
import { expect, test } from './support/test.ts';

const DIALOGS = [
  'New Game',
  'Puzzles',
  'Today',
  'Ladder',
  'Medals',
  'Guided Games',
  'Settings',
  'Instructions',
  'Keyboard Shortcuts',
  'About',
];

test('axe finds nothing at home or in any dialog, in any theme', async ({ app }) => {
  await expectNoViolations(app, 'Home');
  await app.button('Menu').click();
  await expectNoViolations(app, 'Menu');
  await app.page.keyboard.press('Escape');

  await app.deal('mille-bornes', { rules: 'jamb' });
  for (const dialog of [...DIALOGS, 'View Score', 'Reset Score', 'Concede']) {
    await app.menu(dialog);
    await app.dialog.waitFor();
    await expectNoViolations(app, dialog);
    await app.page.keyboard.press('Escape');
  }
});

test('axe finds nothing in the dialogs between Runs, in any theme', async ({ unlaunched: app }) => {
  await launchWithCareer(app);
  for (const [scene, reach] of Object.entries(CAREER_SCENES)) {
    await reach(app);
    await expectNoViolations(app, scene);
  }
});

test('each move is announced once, and keys read out the hand, table and score', async ({
  app,
}) => {
  await app.settings({ tips: false, pace: 'automatic' });
  await app.deal('mickey-mantle', { computers: 3, first: 0 });
  const announcements = app.page.getByRole('region', { name: 'Announcements' });
  await announcements.evaluate((region) => {
    window.said = [];
    const note = ({ addedNodes }) =>
      window.said.push(...[...addedNodes].map((one) => one.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(region, { childList: true });
  });

  const { view } = await app.table();
  for (const [key, words] of [
    ['1', cardName(view.hands[0][0])],
    ['2', 'clubs: not opened, next seven of clubs'],
    ['3', 'Duck: 13 cards'],
  ]) {
    await app.page.keyboard.press(`ControlOrMeta+${key}`);
    await expect(announcements).toContainText(words);
  }

  const { history } = (await app.playToEnd()).view;
  async function announcedPlays() {
    const said = (await app.page.evaluate(() => window.said)).join(' ');
    return [...said.matchAll(/(?:You play|plays) (\w+ of \w+)/g)].map((match) => match[1]);
  }
  // Announcements are gathered for a moment before they go out.
  await expect
    .poll(announcedPlays)
    .toEqual(history.filter((move) => move !== 'skip').map(cardName));
});
