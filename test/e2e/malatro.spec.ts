import { cardName } from '../../renderer/words/cards.ts';
import { say } from '../../shared/words/index.ts';
import { expect, test } from './support/shared-launch.ts';

const OUT_OF_REACH = 1e9;

const region = (app, name) => app.page.getByRole('region', { name, exact: true });
const hand = (app) => app.page.getByRole('toolbar', { name: 'Your hand' });
const selected = (app) => hand(app).getByRole('button', { pressed: true });
const handCard = (app, { face }) => hand(app).getByRole('button', { name: cardName(face.card) });
const choice = (app, name) => region(app, 'Choose jokers').getByRole('button', { name });
const jokers = (app) => app.page.getByRole('group', { name: 'Your jokers' });
const figure = (value) => value.toLocaleString('en-GB');
const viewOf = async (app) => (await app.table()).view;
const lastEvent = async (app, type) =>
  (await app.table()).log.findLast(({ event }) => event.type === type)?.event;

async function beginClassic(app, target, order = {}) {
  await app.deal('malatro', { mode: 'classic', target }, order);
  await app.button('Begin the round').click();
  await hand(app).waitFor();
  return viewOf(app);
}

async function winBlind(app) {
  await hand(app).getByRole('button').first().click();
  await app.button('Play hand').click();
  await region(app, 'Shop').waitFor();
}

/** Wins blinds until the shop has an offer of this kind within reach, and clicks it. */
async function shopFor(app, kind) {
  for (;;) {
    const view = await viewOf(app);
    const offer = view.run.shop.offers.find(
      (one) => one.kind === kind && !one.sold && !one.obstacle,
    );
    if (offer) {
      await app.page.getByRole('button', { name: `Buy ${say(offer.name)} ` }).click();
      return { offer, money: view.money };
    }
    await app.button('Leave the shop').click();
    await winBlind(app);
  }
}

test('jokers set the target of a Classic round, which the hints then play out', async ({ app }) => {
  await app.menu('New Game');
  await app.page.getByRole('radio', { name: 'Malatro' }).check();
  await expect(app.page.getByRole('switch', { name: 'Kickers' })).toBeChecked();
  await app.page.getByRole('switch', { name: 'Kickers' }).uncheck();
  await app.page.getByLabel('Deal number').fill('7');
  await app.button('Deal').click();

  await choice(app, 'Greedy Joker').waitFor();
  const plain = await viewOf(app);
  expect(plain.kickers).toBe(false);
  await choice(app, 'Greedy Joker').click();
  await choice(app, 'Even Steven').click();
  await choice(app, 'Scary Face').click();
  await expect(app.refusal).toContainText('room for only 2 jokers');
  const { target } = await viewOf(app);
  expect(target).toBeGreaterThan(plain.target);
  await expect(region(app, 'Scoreboard')).toContainText(`Target ${figure(target)}`);
  await app.button('Begin the round').click();

  for (let table = await app.table(); table.phase !== 'over'; table = await app.table()) {
    await app.button('Hint').click();
    await app.button('Select hinted').click();
    await expect(region(app, 'Hint')).toContainText('%');
    const [verb, ...places] = (await app.table()).hint.choices[0].move.split(' ');
    await expect(selected(app).and(app.page.getByRole('button', { name: /hinted$/ }))).toHaveCount(
      places.length,
    );
    await app.button(verb === 'play' ? 'Play hand Hint' : 'Discard Hint').click();
    await expect(region(app, 'Hint')).toBeHidden();
  }

  await app.button('Review').click();
  await expect(app.page.getByRole('progressbar')).toBeHidden({ timeout: 120_000 });
  await app.page.getByRole('slider').fill('3');
  await expect(region(app, 'Best move')).toContainText(/(Play|Discard) .*\(played\)/);
  await expect(
    hand(app)
      .getByRole('button', { name: /hinted$/ })
      .first(),
  ).toBeVisible();
  await hand(app).getByRole('button').first().click();
  await expect(app.refusal).toContainText('This is a review');
  await app.button('Try from here').click();
  await expect(app.page.getByText('off the record')).toBeVisible();
});

test('a round is won by keyboard, and the score plays out before it is told', async ({ app }) => {
  await app.settings({ logs: { malatro: true } });
  await beginClassic(app, 1);
  await app.settings({ speed: 'slow' });
  await hand(app).getByRole('button').first().focus();
  for (const key of ['Space', 'ArrowRight', 'Space', 'ArrowRight', 'Space']) {
    await app.page.keyboard.press(key);
  }
  await expect(hand(app).getByRole('button', { name: /counts$/ })).toHaveCount(3);
  const previewed = await app.page.locator('.preview b').innerText();

  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('img', { name: /^Played/ })).toBeVisible();
  expect(await region(app, 'Log').innerText()).not.toContain('scores');
  expect(await region(app, 'Result').count()).toBe(0);

  await app.page.keyboard.press('Enter');
  await expect(region(app, 'Result')).toContainText(`${previewed} against a target`);
  await expect(app.page.getByRole('img', { name: /^Played/ })).toBeVisible();
  await expect(region(app, 'Log')).toContainText(`scores ${previewed} Base`);
  await expect(app.refusal).toBeEmpty();
});

test('played cards lie in a row on the stage, and the focus stays in the hand', async ({ app }) => {
  const view = await beginClassic(app, OUT_OF_REACH);
  await app.type(
    view.hand
      .slice(0, 5)
      .map(({ face }) => face.card)
      .join(' '),
  );
  await app.page.getByText('By suit').click();
  await selected(app).first().focus();
  await app.settings({ speed: 'normal' });
  // With the page's timers stopped, the scoring waits at its first step.
  await app.page.clock.pauseAt(await app.page.evaluate(() => Date.now() + 5000));
  await app.page.keyboard.press('Enter');

  const stage = app.page.getByRole('img', { name: /^Played/ });
  await expect(stage).toBeVisible();
  await expect(hand(app).getByRole('button')).toHaveCount(3);
  await expect(hand(app).getByRole('button').and(app.page.locator(':focus'))).toHaveCount(1);

  await app.resize(960, 520);
  await app.still();
  const frame = await stage.boundingBox();
  let edge = frame.x;
  for (const { id } of (await lastEvent(app, 'scored')).cards) {
    const card = await app.page.locator(`[data-card="card-${id}"]`).boundingBox();
    expect(card.x).toBeGreaterThan(edge);
    expect(card.y + card.height / 2).toBeCloseTo(frame.y + frame.height / 2, 0);
    edge = card.x + card.width;
  }
  expect(edge).toBeLessThan(frame.x + frame.width);

  await app.page.keyboard.press('Escape');
  await expect(hand(app).getByRole('button')).toHaveCount(8);
  await app.page.clock.resume();
});

test('a round is lost by typing and dragging, with a sentence for each refusal', async ({
  app,
}) => {
  const dealt = await beginClassic(app, OUT_OF_REACH);
  await app.button('Play hand').click();
  await expect(app.refusal).toHaveText('Select 1 to 5 cards first.');
  for (const card of dealt.hand.slice(0, 6)) await handCard(app, card).click();
  await expect(app.refusal).toContainText('at most 5 cards');
  await app.page.getByRole('radio', { name: 'By suit' }).check();
  await expect(selected(app)).toHaveCount(5);

  const [first, second, third, fourth, fifth] = dealt.hand;
  await app.settings({ preview: false });
  await app.type(`${first.face.card} ${second.face.card}`);
  await expect(selected(app)).toHaveCount(2);
  await expect(app.page.locator('.preview')).toHaveText(/^\s*(Pair|High card)\s*$/);
  await app.page.keyboard.press('Delete');
  await expect(handCard(app, first)).toBeHidden();

  await handCard(app, third).dragTo(app.page.getByText('Drag to discard'));
  await expect(handCard(app, third)).toBeHidden();
  await app.type(`discard ${fourth.face.card}`);
  await app.type(`discard ${fifth.face.card}`);
  await expect(app.refusal).toHaveText('You have no discards left.');

  await handCard(app, fifth).dragTo(app.page.getByText('Select cards to see'));
  await expect(handCard(app, fifth)).toBeHidden();
  expect((await lastEvent(app, 'scored')).cards).toMatchObject([{ id: fifth.id }]);
  await app.menu('Undo');
  await expect(handCard(app, fifth)).toBeVisible();

  expect((await app.playToEnd()).won).toBe(false);
  await expect(region(app, 'Result').getByRole('heading')).toHaveText('Short of the target');
});

test('the deck view shows the order only with cheats', async ({ app }) => {
  for (const cheats of [false, true]) {
    await beginClassic(app, OUT_OF_REACH, { cheats });
    await app.button('Deck 44 cards left').click();
    const deck = app.page.getByRole('dialog', { name: 'Deck: 44 of 52 cards' });
    await expect(deck.getByRole('img', { name: /^(spades|hearts|clubs|diamonds)/ })).toHaveCount(4);
    await expect(deck.getByRole('img', { name: 'From card 1:' })).toHaveCount(Number(cheats));
    await app.page.keyboard.press('Escape');
  }
});

test('a Run goes through a boss, a shop and a restart', async ({ app }) => {
  await app.settings({ logs: { malatro: true } });
  await app.deal('malatro', { mode: 'run', target: 1 });
  for (let blind = 0; blind < 2; blind++) {
    await winBlind(app);
    await app.button('Leave the shop').click();
  }
  await hand(app).waitFor();
  const { boss } = (await viewOf(app)).run.blind;
  await expect(region(app, 'Scoreboard')).toContainText(say(boss.name));
  await expect(region(app, 'Scoreboard')).toContainText(say(boss.text));

  // The Enter that skips the scoring must not also leave the shop.
  await app.settings({ speed: 'slow' });
  await app.type('r');
  await app.button('Skip').waitFor();
  expect(await region(app, 'Shop').count()).toBe(0);
  await app.page.keyboard.press('Enter');
  await expect(region(app, 'Scoreboard')).toContainText('Payout');
  await app.settings({ speed: 'instant' });
  expect(await viewOf(app)).toMatchObject({ phase: 'shop', roundsWon: 3 });

  const { offer: first, money } = await shopFor(app, 'joker');
  await expect(region(app, 'Scoreboard')).toContainText(`Money $${money - first.price}`);
  const { offer: second } = await shopFor(app, 'joker');
  const owned = jokers(app).getByRole('button', { name: /joker:/ });
  await owned.first().press('Shift+ArrowRight');
  await expect(owned).toContainText([say(second.name), say(first.name)]);
  await expect(owned.last()).toBeFocused();
  await owned.last().dragTo(owned.first());
  await expect(owned).toContainText([say(first.name), say(second.name)]);

  const { offer: change } = await shopFor(app, 'change');
  const picker = app.page.getByRole('dialog', { name: say(change.name) });
  await picker.getByRole('toolbar').getByRole('button').first().click();
  await picker.getByRole('button', { name: 'Buy for' }).click();
  await expect(picker).toBeHidden();
  expect((await lastEvent(app, 'bought')).cards).toEqual([change.cards[0]]);

  const before = await viewOf(app);
  await app.restart();
  await expect(region(app, 'Shop')).toContainText('Sold');
  expect(await viewOf(app)).toEqual(before);

  await jokers(app)
    .getByRole('button', { name: `Sell ${say(first.name)}` })
    .click();
  await expect(region(app, 'Log')).toContainText(`You sell ${say(first.name)}`);
  await app.button('Hint').click();
  await expect(region(app, 'Hint')).toContainText('%');
  await expect(app.page.locator('.casino').getByText(/^(Hint|To place \d)$/)).toBeVisible();
  await app.button('Leave the shop').click();
  await expect(hand(app)).toBeVisible();
});

test('a dragged card takes the selected ones along', async ({ app }) => {
  const [first, second] = (await beginClassic(app, OUT_OF_REACH)).hand;
  await handCard(app, first).click();
  await handCard(app, second).hover();
  await app.page.mouse.down();
  const { x, y } = await app.page.getByText('Drag to discard').boundingBox();
  await app.page.mouse.move(x + 10, y, { steps: 3 });
  await expect(app.page.locator('[data-dragged]')).toHaveCount(2);
  await app.page.mouse.up();
  await expect(handCard(app, first)).toBeHidden();
  await expect(handCard(app, second)).toBeHidden();
});
