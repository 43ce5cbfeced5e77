import { cardName } from '../../renderer/words/cards.ts';
import { say } from '../../shared/words/index.ts';
import { inStoppedTime } from './support/clock.ts';
import { centreOf, clickTwice, touchScreen } from './support/pointer.ts';
import { playUntil } from './support/scenes.ts';
import { expect, test } from './support/shared-launch.ts';

const PLAYER_FIRST = { computers: 3, first: 0 };
const EASY_RUN = { mode: 'run', target: 1 };

const viewOf = async (app) => (await app.table()).view;
const shop = (app) => app.page.getByRole('region', { name: 'Shop' });

async function shopWithJokers(app) {
  await app.deal('malatro', { mode: 'run', target: 100 });
  await playUntil(app, ({ view }) => view.phase === 'shop' && view.jokers.length >= 3);
  return viewOf(app);
}

/** Deals, and gives a playable card and a spot on the part of it that shows. */
async function aimAtCard(app) {
  await app.deal('mickey-mantle', PLAYER_FIRST);
  const [card] = (await app.table()).legalMoves;
  return { card, spot: await centreOf(app.page.getByRole('button', { name: cardName(card) })) };
}

test('a slow double click sells one joker, and rerolls once', async ({ app }) => {
  const { jokers, run } = await shopWithJokers(app);
  for (const [sold, gap] of [300, 500].entries()) {
    await clickTwice(app, app.page.getByRole('button', { name: /^Sell/ }).first(), gap);
    await expect(app.refusal).toContainText('One click is enough');
    expect((await viewOf(app)).jokers).toHaveLength(jokers.length - sold - 1);
    await app.pause();
  }
  await clickTwice(app, app.page.getByRole('button', { name: /^Reroll/ }), 400);
  await app.pause();
  expect((await viewOf(app)).run.shop.rerollCost).toBe(run.shop.rerollCost + 1);
});

test('a slow double click plays one card', async ({ app }) => {
  await app.settings({ pace: 'automatic' });
  await app.deal('mickey-mantle', { computers: 2 }, { deal: 631339058, level: 'normal' });
  await app.settled();
  await clickTwice(app, app.page.getByRole('button', { name: 'seven of clubs' }), 400);
  await expect(app.refusal).toContainText('One click is enough');
  expect((await app.table()).log.filter(({ event }) => event.seat === 0)).toHaveLength(1);
});

test('a double click or a held key leaves the reason why a card was refused', async ({ app }) => {
  const { keyboard, mouse } = app.page;
  await app.settings({ pace: 'stepped' });
  await app.deal('mille-bornes', { rules: 'jamb', first: 0 }, { deal: 8 });
  await app.move('draw');
  const card = app.page.getByRole('button', { name: /^100 miles/ }).first();

  await card.click();
  await expect(app.refusal).toHaveText('You need a Roll first.');
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await app.pause();
  await expect(app.refusal).toHaveText('You need a Roll first.');

  await card.focus();
  await keyboard.down('Enter');
  await app.pause();
  await keyboard.down('Enter');
  await keyboard.up('Enter');
  await app.pause();
  await expect(app.refusal).toHaveText('You need a Roll first.');
});

test('Skip, clicked twice or late, leaves the shop standing', async ({ app }) => {
  await app.deal('malatro', EASY_RUN);
  await app.move('play 0');
  const leave = await centreOf(app.button('Leave the shop'));
  const ware = await centreOf(app.page.getByRole('button', { name: /^Buy/ }).first());
  await app.settings({ speed: 'slow' });

  for (const isLate of [false, true]) {
    await app.move('begin');
    await inStoppedTime(app.page, async (wait) => {
      await app.move('play 0');
      const before = await viewOf(app);
      await wait(100);
      const skip = await centreOf(app.button('Skip'));
      if (!isLate) await app.page.mouse.click(...skip);
      while (!(await shop(app).isVisible())) await wait(100);

      // Any click or key would have skipped, a moment before.
      await wait(300);
      await app.page.keyboard.press('Enter');
      for (const spot of [skip, leave, ware]) await app.page.mouse.click(...spot);
      await wait(5000);
      await app.page.mouse.click(...skip);
      expect(await viewOf(app)).toEqual(before);
    });
  }
});

test('Random Card stays in the shop, and Undo returns to it until the next move', async ({
  app,
}) => {
  await app.deal('malatro', EASY_RUN);
  await app.type('r');
  await app.type('r');
  await expect(app.refusal).toContainText('no card to play here');
  await expect(app.button('Random Card')).toBeDisabled();
  await app.menu('Random Card');

  await app.button('Leave the shop').click();
  await app.button('Undo').click();
  await expect(shop(app)).toBeVisible();
  await app.button('Leave the shop').click();
  await app.type('discard 0');
  await app.type('undo');
  await app.type('undo');
  await expect(app.refusal).toHaveText('There is nothing to undo.');
});

test('a press that slips plays its card, and a drag that comes back does not', async ({ app }) => {
  const { mouse } = app.page;
  const { card, spot } = await aimAtCard(app);
  const [x, y] = spot;
  async function pressThrough(...spots) {
    await app.pause();
    await mouse.move(x, y);
    await mouse.down();
    for (const next of spots) await mouse.move(...next, { steps: 3 });
    await mouse.up();
  }

  await pressThrough([x, y - 120], [x, y]);
  await app.pause();
  expect((await viewOf(app)).history).toEqual([]);

  for (const slip of [
    [x + 9, y],
    [x, y - 25],
    [x - 17, y + 17],
  ]) {
    await pressThrough(slip);
    await expect.poll(async () => (await viewOf(app)).history[0]).toBe(card);
    await app.settled();
    await app.act({ type: 'undo' });
  }
});

test('a second finger plays nothing, and one that slips plays its card once', async ({ app }) => {
  const touch = await touchScreen(app.page);
  const { card, spot } = await aimAtCard(app);
  const table = await centreOf(app.page.getByRole('group', { name: 'Piles' }));
  await touch('Start', { 0: spot });
  await touch('Start', { 0: spot, 1: table });
  await touch('Move', { 0: spot, 1: [table[0] + 40, table[1]] });
  await touch('End', { 1: [table[0] + 40, table[1]] });
  await touch('End');
  await app.pause();
  expect((await viewOf(app)).history).toEqual([]);

  await touch('Start', { 0: spot });
  await touch('Move', { 0: [spot[0], spot[1] - 20] });
  await touch('End');
  await app.pause();
  expect((await viewOf(app)).history[0]).toBe(card);
  await expect(app.refusal).toBeEmpty();
});

test('a tap on an owned joker shows its text, until a tap elsewhere', async ({ app }) => {
  const touch = await touchScreen(app.page);
  const { jokers } = await shopWithJokers(app);
  const row = app.page.getByRole('group', { name: 'Your jokers' });
  async function tap(locator) {
    await touch('Start', { 0: await centreOf(locator) });
    await touch('End');
  }

  await tap(row.getByRole('button').first());
  await expect(row.getByText(say(jokers[0].text), { exact: true })).toBeVisible();
  await tap(app.page.getByRole('heading', { level: 1 }));
  await expect(row.getByText(say(jokers[0].text), { exact: true })).toBeHidden();
});
