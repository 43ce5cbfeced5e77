// Every guided game, played to its end from what is marked on the table.

import { GAME_IDS, infoOf } from '../../shared/games/index.ts';
import { say, t } from '../../shared/words/index.ts';
import '../words/english.ts';
import { expect, test } from './support/test.ts';

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

/** Tab goes from one control to the next, and Right along the hand. */
async function walkTo({ page }, control) {
  const isCard = await control.evaluate((element) => element.matches('[data-hand-card]'));
  const inHand = page.locator('[data-hand-card]:focus');
  for (let presses = 0; !(await hasFocus(control)); presses++) {
    expect(presses).toBeLessThan(80);
    const isLast = await page.locator('[data-hand-card].last:focus').count();
    const along = isLast ? 'Home' : 'ArrowRight';
    await page.keyboard.press(isCard && (await inHand.count()) ? along : 'Tab');
  }
}

const WAYS = {
  mouse: {
    // A card's left edge is never under its neighbour.
    press: (app, control) => control.click({ position: { x: 10, y: 15 } }),
    moveLeft: (app, joker) => joker.dragTo(app.page.locator('button.joker').first()),
  },
  keyboard: {
    async press(app, control, key = 'Enter') {
      await walkTo(app, control);
      await app.page.keyboard.press(key);
    },
    async moveLeft(app, joker) {
      await walkTo(app, joker);
      await app.page.keyboard.press('Shift+ArrowLeft');
    },
  },
};

const stepOn = async (app) => (await app.request('hello')).screen;

async function makeMarkedMove(app, way, { game, guide }) {
  const board = app.page.locator('.board');
  const cards = board.locator('[data-hand-card].hinted');
  const button = board.locator('button:not([data-hand-card]):has(.flag)');
  await cards.or(button).first().waitFor();
  await app.pause();
  if (guide.asked.startsWith('move')) return way.moveLeft(app, button);

  const isButton = (await cards.count()) === 0;
  for (const card of await cards.all())
    await way.press(app, card, game === 'malatro' ? 'Space' : 'Enter');
  if (isButton || game === 'malatro') await way.press(app, button);
}

for (const game of GAME_IDS) {
  for (const [place, lesson] of infoOf(game).lessons.entries()) {
    for (const [name, way] of Object.entries(WAYS)) {
      const title = t(`${game}.title`);

      test(`${title}, “${say(lesson)}”, is finished by ${name}`, async ({ app }) => {
        if (place > 0) await app.menu('Guided Games');
        const opener = place > 0 ? `${say(lesson)}: ${title}` : `Learn to play ${title}`;
        await way.press(app, app.button(opener));
        await app.moveBox.waitFor();

        for (let step = await stepOn(app); step.guide.asked; step = await stepOn(app)) {
          await makeMarkedMove(app, way, step);
          await expect
            .poll(async () => {
              const { words, isThinking } = await stepOn(app);
              return !isThinking && say(words.subtitle) !== say(step.words.subtitle);
            })
            .toBe(true);
        }

        await expect(app.page.locator('p.guide')).toContainText(/You (win|beat the boss)/);
        await app.pause();
        const hasLadder = infoOf(game).ladder !== undefined;
        await way.press(
          app,
          app.button(hasLadder ? 'On to the ladder' : 'Play a game of your own'),
        );
        await expect(app.button(hasLadder ? 'Play Hedgehog' : 'Deal')).toBeVisible();
        await expect(app.dialog.getByRole('radio', { name: title })).toBeChecked();
      });
    }
  }
}

test('a wrong move is explained, and a tile offers its guide until it is played', async ({
  app,
}) => {
  await app.button('Learn to play Mille Bornes').click();
  await app.type('discard stop');
  await expect(app.refusal).toContainText('A discard would waste the turn');
  await app.button('Home').click();
  await expect(app.button('Learn to play Mille Bornes')).toBeVisible();

  await app.deal('mille-bornes', { rules: 'jamb' });
  await app.menu('Home');
  await expect(app.button('Rung 1 of 8: Hedgehog Mille Bornes')).toBeVisible();
  await expect(app.button('Learn to play Mille Bornes')).toBeHidden();
});
