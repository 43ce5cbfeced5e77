// The games here are played by key presses alone, with no mouse and no typed moves.
import { games } from '../../electron/games/index.ts';
import { nameOf } from '../../renderer/games/mille-bornes/words/cards.ts';
import { cardName } from '../../renderer/words/cards.ts';
import { crowdedShop, resumeAt } from './support/crowded-run.ts';
import { expect, test } from './support/shared-launch.ts';

const MOST_PRESSES = 60;

const hand = (app) => app.page.getByRole('toolbar', { name: 'Your hand' }).getByRole('button');
const named = (app, name) => hand(app).filter({ hasText: new RegExp(`^\\s*${name}`) });
const radio = (app, name) => app.page.getByRole('radio', { name });

const hasFocus = (locator) =>
  locator.evaluateAll((elements) => elements.includes(document.activeElement));

async function pressUntilOn(app, key, target) {
  await target.first().waitFor();
  for (let presses = 0; !(await hasFocus(target)); presses++) {
    expect(presses, `${key} reaches ${target}`).toBeLessThan(MOST_PRESSES);
    await app.page.keyboard.press(key);
  }
}

async function activate(app, button) {
  await pressUntilOn(app, 'Tab', button);
  await app.page.keyboard.press('Enter');
}

async function goToCard(app, name) {
  await pressUntilOn(app, 'Tab', hand(app));
  await pressUntilOn(app, 'ArrowRight', named(app, name));
}

async function choose(app, group, name) {
  await pressUntilOn(
    app,
    'Shift+Tab',
    app.page.getByRole('group', { name: group }).locator('input'),
  );
  await pressUntilOn(app, 'ArrowRight', radio(app, name));
}

async function dealFromHome(app, title, number, chooseOptions) {
  await activate(app, app.button(`Play ${title}`));
  await chooseOptions?.();
  await pressUntilOn(app, 'Tab', app.page.getByLabel('Deal number'));
  await app.page.keyboard.type(`${number}\n`);
  await app.moveBox.waitFor();
}

/** Makes Easy's choices with `keysFor`, and checks after each that the focus is still in sight. */
async function playToEnd(app, keysFor) {
  for (let table = await app.settled(); table.phase !== 'over'; table = await app.settled()) {
    await expect(app.page.locator(':focus-visible')).toBeInViewport();
    if (table.phase === 'waiting') await app.page.keyboard.press('Enter');
    else await keysFor(games[table.game].chooseMove(table.view, 'easy', 1), table.view);
    const revision = async () => (await app.table()).revision;
    await expect.poll(revision, { intervals: [15] }).not.toBe(table.revision);
  }
  await expect(app.page.getByRole('region', { name: 'Result' })).toBeFocused();

  const { id } = await app.table();
  await activate(app, app.button('Play again'));
  await expect.poll(async () => (await app.table()).id).not.toBe(id);
}

test('Mickey Mantle is played to its end by keyboard alone', async ({ app }) => {
  await dealFromHome(app, 'Mickey Mantle', 3);
  await playToEnd(app, async (card) => {
    await goToCard(app, cardName(card));
    await app.page.keyboard.press('Enter');
  });
});

test('a Mille Bornes match is played to its end by keyboard alone', async ({ app }) => {
  const ANSWERS = { finish: 'Finish at 700', draw: 'Draw instead' };
  await dealFromHome(app, 'Mille Bornes', 1588, async () => {
    await choose(app, 'Level', 'Easy');
    await choose(app, 'Rules', 'Standard');
  });

  await playToEnd(app, async (move, { phase }) => {
    const [verb, card] = move.split(' ');
    if (verb === 'coup') return activate(app, app.button(`Play ${nameOf(phase.safety)}`));
    if (verb === 'next') return activate(app, app.page.getByRole('button', { name: 'Deal hand' }));
    if (!card) return activate(app, app.button(ANSWERS[verb]));
    await goToCard(app, nameOf(card));
    if (verb === 'discard') {
      await app.page.keyboard.press('Delete');
      await expect(app.button(`Discard ${nameOf(card)}`)).toBeFocused();
    }
    await app.page.keyboard.press('Enter');
  });
});

test('a first-edition Run is played to its end by keyboard alone', async ({ app }) => {
  await app.deal('malatro', { mode: 'run', edition: 1 }, { deal: 5 });

  await playToEnd(app, async (move, { hand: cards, run }) => {
    const [verb, ...places] = move.split(' ');
    if (verb === 'begin') return activate(app, app.button('Leave the shop'));
    if (verb === 'buy') {
      const { name, kind } = run.shop.offers[places[0]];
      await activate(app, app.page.getByRole('button', { name: `Buy ${name} ` }));
      if (kind !== 'change') return;
      const picker = app.page.getByRole('dialog', { name });
      await pressUntilOn(app, 'Tab', picker.getByRole('toolbar').getByRole('button'));
      await app.page.keyboard.press('Space');
      return activate(app, picker.getByRole('button', { name: 'Buy for' }));
    }
    for (const place of places) {
      await goToCard(app, cardName(cards[place].face.card));
      await app.page.keyboard.press('Space');
    }
    await app.page.keyboard.press('Enter');
  });
});

test('a skip, a pack and a charm need only the keyboard', async ({ app }) => {
  const buttonLike = (name) => app.page.getByRole('button', { name }).first();
  const kit = async () => (await app.table()).view.kit;
  await resumeAt(app, crowdedShop());

  await activate(app, buttonLike('Anvil, charm'));
  await app.dialog.waitFor();
  await app.page.keyboard.press('Space');
  await activate(app, app.button('Use'));
  await expect.poll(async () => (await kit()).charms).not.toContain('anvil');
  await expect(app.page.locator(':focus-visible')).toBeInViewport();

  await activate(app, buttonLike('Buy Card Pack'));
  await activate(app, buttonLike(/^Take .* of /));
  await expect(app.button('Deck 53 cards left')).toBeVisible();
  await activate(app, app.button('Leave the shop'));
  await activate(app, buttonLike('Skip the blind'));
  await expect.poll(async () => (await kit()).skipped).toHaveLength(1);
  await expect(app.page.locator(':focus-visible')).toBeInViewport();
});

test('? lists the shortcuts, and Escape gives the focus back', async ({ app }) => {
  await dealFromHome(app, 'Mickey Mantle', 3);
  await pressUntilOn(app, 'Tab', hand(app));
  await app.page.keyboard.press('?');
  const list = app.page.getByRole('dialog', { name: 'Keyboard Shortcuts' });
  await expect(list).toContainText('Read Out Hand');
  await app.page.keyboard.press('Escape');
  await expect(hand(app).first()).toBeFocused();
});

test('the late close event of one dialog does not close the next', async ({ app }) => {
  await app.menu('About');
  const about = await app.dialog.elementHandle();
  await app.menu('Settings');
  await app.page.getByRole('dialog', { name: 'Settings' }).waitFor();
  await about.evaluate((dialog) => dialog.dispatchEvent(new Event('close')));
  await expect(app.page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});
