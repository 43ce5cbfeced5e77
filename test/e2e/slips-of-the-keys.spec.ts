import { say } from '../../shared/words/index.ts';
import { inStoppedTime } from './support/clock.ts';
import { playUntil } from './support/scenes.ts';
import { expect, test } from './support/shared-launch.ts';

const hand = (app) => app.page.getByRole('toolbar', { name: 'Your hand' });
const selected = (app) => hand(app).getByRole('button', { pressed: true });
const focusedCard = (app) => hand(app).locator(':focus');
const ownPlays = async (app) =>
  (await app.table()).log.flatMap(({ event }) => (event.seat === 0 ? (event.card ?? []) : []));

test('Enter moves the computers on, and plays only a card chosen this turn', async ({ app }) => {
  const { keyboard } = app.page;
  await app.deal('mickey-mantle', { computers: 2 }, { deal: 631339058, level: 'normal' });
  await playUntil(app, ({ phase }) => phase === 'deciding');
  await app.page.getByRole('button', { name: 'seven of clubs' }).click();
  await expect.poll(() => ownPlays(app)).toEqual(['7C']);

  // A card gone to before the turn came is not chosen either.
  await app.settled();
  await keyboard.press('ArrowRight');
  for (const key of [...Array(10).fill('Enter'), 'Space']) {
    await keyboard.press(key);
    await app.settled();
  }
  await expect(app.refusal).toHaveText('You have a card to play.');
  expect(await ownPlays(app)).toEqual(['7C']);

  await keyboard.press('ArrowUp');
  await keyboard.press('Enter');
  await expect.poll(() => ownPlays(app)).toEqual(['7C', '8C']);
});

test('an extra Enter does not begin Classic, or leave the shop', async ({ app }) => {
  const { keyboard } = app.page;
  const phase = async () => (await app.table()).view.phase;
  const pressTwice = (between) =>
    inStoppedTime(app.page, async (wait) => {
      await keyboard.press('Enter');
      await between.waitFor();
      await wait(400);
      await keyboard.press('Enter');
      await expect(app.refusal).toContainText('Press Enter again');
    });

  await app.button('Play Malatro').click();
  await pressTwice(app.moveBox);
  expect(await phase()).toBe('jokers');

  await app.deal('malatro', { mode: 'run', target: 1 });
  await hand(app).getByRole('button').first().click();
  await pressTwice(app.page.getByRole('region', { name: 'Shop' }));
  expect(await phase()).toBe('shop');

  await app.pause();
  await keyboard.press('Enter');
  await expect.poll(phase).toBe('round');
});

test('after Delete and Esc, the hand keeps its focus and its Tab stop', async ({ app }) => {
  const { keyboard } = app.page;
  await app.settings({ pace: 'automatic' });
  await app.deal('mille-bornes', { rules: 'jamb', first: 0 }, { deal: 8 });
  await app.settled();
  await hand(app).getByRole('button', { name: /^Roll/ }).press('Delete');
  await expect(app.button('Discard Roll')).toBeFocused();
  await keyboard.press('Escape');
  await expect(focusedCard(app)).toHaveAccessibleName(/^Roll/);
  await keyboard.press('Enter');
  await expect.poll(() => ownPlays(app)).toEqual(['roll']);
  await app.settled();

  await expect(hand(app)).toBeFocused();
  await expect(hand(app).locator('[tabindex="0"]')).toHaveCount(1);
  await keyboard.press('ArrowLeft');
  await expect(focusedCard(app)).toHaveCount(1);
});

test('text with two readings, or six cards, moves nothing', async ({ app }) => {
  await app.deal('malatro', { mode: 'run' }, { deal: 1 });
  const { revision, view } = await app.table();
  await app.type('d 2');
  await expect(app.refusal).toContainText(/“2D” to select the two of diamonds, or “discard 2”/);
  await app.type(
    view.hand
      .slice(0, 6)
      .map(({ face }) => face.card)
      .join(' '),
  );
  await expect(app.refusal).toContainText('at most 5 cards, not 6');
  await expect(selected(app)).toHaveCount(0);
  await app.type('d2');
  await expect(selected(app)).toHaveAccessibleName(/^two of diamonds/);
  expect((await app.table()).revision).toBe(revision);

  await app.type('discard 2');
  await app.button('Log').click();
  await expect(app.page.getByRole('region', { name: 'Log' })).toContainText('You discard 4♠');
});

test('reordering jokers keeps the selection; the sort and Redo outlast a restart', async ({
  app,
}) => {
  await app.deal('malatro', { mode: 'run', target: 100 });
  await playUntil(app, ({ view }) => view.phase === 'round' && view.jokers.length >= 2);
  const { jokers, hand: cards } = (await app.table()).view;
  await app.type(`${cards[0].face.card} ${cards[1].face.card}`);
  const owned = app.page.getByRole('button', { name: /joker:/ });
  await owned.first().press('Shift+ArrowRight');
  await expect(owned.first()).toContainText(say(jokers[1].name));
  await expect(selected(app)).toHaveCount(2);

  await app.page.getByText('By suit').click();
  await app.button('Undo').click();
  await expect(app.button('Redo')).toBeEnabled();
  await app.restart();
  await expect(app.page.getByRole('radio', { name: 'By suit' })).toBeChecked();
  await app.button('Redo').click();
  await expect(app.page.getByRole('button', { name: /joker:/ }).first()).toContainText(
    say(jokers[1].name),
  );
});
