// The Run's second edition. Its numbers are tuned, so no test here counts on what a shop holds.
import { say } from '../../shared/words/index.ts';
import { inStoppedTime } from './support/clock.ts';
import { crowdedShop, resumeAt } from './support/crowded-run.ts';
import { findCoveredIndices, findLayoutFlaws } from './support/layout.ts';
import { clickTwice } from './support/pointer.ts';
import { expect, test } from './support/shared-launch.ts';

const EASY_RUN = { mode: 'run', edition: 2, target: 1 };
const ONWARD = { blind: 'begin', round: 'play 0', payout: 'collect', shop: 'begin', pack: 'pass' };

const region = (app, name) => app.page.getByRole('region', { name, exact: true });
const buttonLike = (app, name) => app.page.getByRole('button', { name });
const viewOf = async (app) => (await app.table()).view;

/** Beats blinds and buys nothing, until the view gives something that is wanted. */
async function goOnUntil(app, wantedIn) {
  for (let view = await viewOf(app); ; view = await viewOf(app)) {
    const wanted = wantedIn(view);
    if (wanted) return wanted;
    await app.move(ONWARD[view.phase]);
  }
}

/** The same up to the win. It runs in the page, which is much quicker. */
async function winInPage(onward) {
  const { request } = window.parlour;
  for (;;) {
    const { id, revision, view } = (await request('hello', null)).value.screen;
    if (view.phase === 'over') return;
    await request('act', { id, revision, action: { type: 'move', move: onward[view.phase] } });
  }
}

async function shopFor(app, isWanted) {
  const offer = await goOnUntil(app, ({ phase, run }) =>
    run.shop?.offers.find((one) => phase === 'shop' && !one.sold && !one.obstacle && isWanted(one)),
  );
  await buttonLike(app, `Buy ${say(offer.name)} `).click();
  return say(offer.name);
}

test('a Run goes through a skip, a pack, a charm, a permit, a restart, a win and Endless', async ({
  app,
}) => {
  await app.deal('malatro', EASY_RUN);
  const { reward } = (await viewOf(app)).run.blind.skip;
  await expect(region(app, 'Choose a blind')).toContainText(say(reward.text));
  await app.button(`Skip the blind for ${say(reward.name)}`).click();
  await goOnUntil(app, ({ phase, kit }) => phase === 'blind' && kit.skipped.length === 1);
  await expect(region(app, 'Choose a blind')).toContainText('Skipped');

  await app.button('Play this blind').click();
  await app.page.getByRole('toolbar', { name: 'Your hand' }).getByRole('button').first().click();
  await app.button('Play hand').click();
  await expect(region(app, 'Cash out')).toContainText('Unused plays');
  await expect(app.page.getByText('Press Enter to cash out').first()).toBeVisible();
  await expect(app.button('Continue')).toBeHidden();
  const { money, run } = await viewOf(app);
  await app.button(`Cash out $${run.payout.total}`).click();
  await expect(region(app, 'Shop')).toContainText(`$${money + run.payout.total}`);

  await shopFor(app, ({ id }) => id === 'trinkets');
  await region(app, 'Open pack').waitFor();
  await app.type('');
  await expect(app.refusal).toContainText('The pack is open');
  const [choice] = (await viewOf(app)).run.campaign.pack.choices;
  await buttonLike(app, `Take ${say(choice.name)} `).click();
  await buttonLike(app, `Sell ${say(choice.name)} for`).click();
  await app.page.getByRole('group', { name: 'Your charms, 0 of 2' }).waitFor();

  const dye = await shopFor(app, ({ id }) => /dye|anvil|torch|motion|mooring|gold-leaf/.test(id));
  const { hand } = await goOnUntil(app, (view) => view.phase === 'round' && !view.bossId && view);
  await app.type(hand[0].face.card);
  await app.button(`Use ${dye}`).click();
  await expect(app.page.getByRole('note', { name: 'What just happened' })).toContainText(dye);
  expect((await viewOf(app)).kit.charms).toEqual([]);

  const permit = await shopFor(app, ({ kind }) => kind === 'permit');
  await expect(region(app, 'Shop')).toContainText('Sold');
  const before = await viewOf(app);
  await app.restart();
  await app.button('This Run').click();
  await expect(app.dialog).toContainText(permit);
  await app.page.keyboard.press('Escape');
  expect(await viewOf(app)).toEqual(before);

  await app.page.evaluate(winInPage, ONWARD);
  await expect(region(app, 'Result')).toContainText('You win the run!');
  // A target of one's own choosing unlocks nothing.
  expect(await app.request('unlocks', (await app.table()).id)).toMatchObject({ names: [] });
  await app.button('Endless').click();
  await buttonLike(app, /^Cash out/).click();
  await app.button('Leave the shop').click();
  await expect(region(app, 'Scoreboard')).toContainText('Ante 9, Endless');
});

test('hurried Enters stop at the shop, and a double click skips or takes nothing', async ({
  app,
}) => {
  await app.deal('malatro', EASY_RUN);
  await goOnUntil(app, ({ phase }) => phase === 'payout');
  await app.pause();
  await inStoppedTime(app.page, async (wait) => {
    await app.page.keyboard.press('Enter');
    await region(app, 'Shop').waitFor();
    for (let press = 0; press < 6; press++) {
      await wait(300);
      await app.page.keyboard.press('Enter');
    }
    await expect(app.refusal).toContainText('Not so fast');
  });
  expect((await viewOf(app)).phase).toBe('shop');

  await clickTwice(
    app,
    buttonLike(app, /^Buy \w+ Pack/)
      .and(buttonLike(app, /^(?!.*Too dear)/))
      .first(),
    400,
  );
  expect((await viewOf(app)).phase).toBe('pack');
  await app.pause();
  await clickTwice(app, app.button('Take nothing'), 400);
  expect((await viewOf(app)).phase).toBe('shop');
  await app.pause();
  await clickTwice(app, app.button('Leave the shop'), 400);
  expect(await viewOf(app)).toMatchObject({ phase: 'blind', kit: { skipped: [] } });
});

test('a crowded Run fits the smallest window, and its jokers say what they do', async ({ app }) => {
  async function expectToFit(scene) {
    for (const textSize of ['normal', 'largest']) {
      await app.settings({ textSize });
      await app.page.mouse.move(0, 0);
      const flaws = [
        ...(await app.page.evaluate(findLayoutFlaws)),
        ...(await app.page.evaluate(findCoveredIndices)),
      ];
      expect.soft(flaws, `${scene}, ${textSize} text`).toEqual([]);
    }
  }

  await app.settings({ logs: { malatro: true } });
  await resumeAt(app, crowdedShop());
  await app.resize(960, 520);
  await expect(buttonLike(app, /^Buy/)).toHaveCount(7);
  await expectToFit('the shop');

  await app.button('Combinations').click();
  await expect(app.dialog.getByRole('listitem')).toHaveCount(12);
  await expectToFit('the combinations');
  await app.page.keyboard.press('Escape');

  await buttonLike(app, 'Anvil, charm').click();
  await app.dialog.getByRole('toolbar').getByRole('button').first().click();
  await expectToFit('a charm');
  await app.button('Use').click();
  await expect(app.page.getByRole('note')).toContainText('(heavy)');

  for (const move of ['buy 4', 'pass', 'begin', 'begin']) {
    await app.move(move);
    await expectToFit(`after ${move}`);
  }
  const { hand } = await viewOf(app);
  expect(hand.length).toBeGreaterThanOrEqual(12);

  await expect(buttonLike(app, /^Beanstalk.*Echoing.*Now \+\d+ mult\.$/)).toBeVisible();
  await app.type(hand.find(({ faceDown }) => !faceDown).face.card);
  await expect(buttonLike(app, /^Beanstalk.*Adds \+\d+ mult/)).toBeVisible();
  await expect(buttonLike(app, /^Porter.*Does not fire/)).toBeVisible();
  await expectToFit('a selection');
});
