import { nameOf } from '../../renderer/games/mille-bornes/words/cards.ts';
import {
  driveUntil,
  findDeal,
  hazardToAim,
  isAskedOutOfTurn,
  reach,
} from './support/mille-bornes.ts';
import { centreOf } from './support/pointer.ts';
import { expect, test } from './support/shared-launch.ts';

const car = (app, colour) => app.page.getByRole('region', { name: `${colour} car` });
const row = (within, line) =>
  within.getByRole('row', { name: new RegExp(`^${line}`) }).getByRole('cell');

test('a team match is won, after a coup out of turn', async ({ app }) => {
  const options = { rules: 'standard', players: 4 };
  const isQuickWin = ({ phase, handNumber }) => phase.winners[0] === 0 && handNumber <= 4;
  await app.deal('mille-bornes', options, {
    deal: findDeal(options, isAskedOutOfTurn, isQuickWin),
  });
  const { phase, history } = await driveUntil(app, isAskedOutOfTurn);
  expect(history.at(-1)).toMatchObject({ seat: 1, card: phase.hazard });
  await expect(app.page.getByRole('img', { name: /^The race is to 1000 miles/ })).toBeVisible();

  const question = app.page.getByRole('region', { name: 'Coup fourré!' });
  await expect(question).toBeFocused();
  await app.page.keyboard.press('Enter');
  await expect(app.refusal).toContainText('or choose Pass');

  // A pass leaves no trace, and the partner takes the turn.
  await app.pause();
  await app.button('Pass').click();
  await expect.poll(async () => (await app.settled()).view.history[history.length]?.seat).toBe(2);
  await app.button('Undo').click();

  await app.pause();
  await app.button(`Play ${nameOf(phase.safety)}`).click();
  const safeties = car(app, 'Blue').getByRole('img', { name: /^Safeties/ });
  await expect(safeties).toHaveAccessibleName(new RegExp(`${nameOf(phase.safety)} by coup`));
  await expect(car(app, 'Blue').getByRole('listitem').first()).toContainText(/To play:\s*You/);

  await driveUntil(app, ({ moves }) => moves.includes('next'));
  const sheet = app.page.getByRole('region', { name: 'End of the hand' });
  await expect(sheet.getByRole('columnheader')).toHaveText(['Hand 1 · Standard', 'You', 'Red']);
  await expect(row(sheet, 'Coups').first()).toHaveText(/^[369]00$/);

  const { totals } = await driveUntil(app, (view) => view.phase.name === 'over');
  const result = app.page.getByRole('region', { name: 'Result' });
  await expect(result.getByRole('heading').first()).toHaveText('Your team wins the match!');
  await expect(row(result, 'Match')).toHaveText(totals.map((sum) => sum.toLocaleString('en-GB')));
});

test('a hazard is aimed at one of three cars by drag, click, keys and typing', async ({ app }) => {
  const { mouse, keyboard } = app.page;
  const computers = ['hedgehog', 'duck'].map((character) => ({
    kind: 'computer',
    level: 'easy',
    character,
  }));
  const seats = [{ kind: 'person' }, ...computers];
  const view = await reach(app, { rules: 'jamb', players: 3 }, hazardToAim, { seats });
  await app.settings({ pace: 'stepped' });
  const kind = hazardToAim(view);
  const name = nameOf(kind);
  const card = app.page
    .getByRole('toolbar')
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .first();
  const latest = async () => (await app.table()).view.history[view.history.length];

  async function expectHit(on) {
    await expect.poll(latest).toEqual({ type: 'played', seat: 0, card: kind, on });
    await app.menu('Undo');
    await expect(card).toHaveAccessibleName(/playable/);
  }

  async function dragTo(target) {
    await card.hover();
    await mouse.down();
    await mouse.move(...(await centreOf(target)), { steps: 3 });
    await mouse.up();
  }

  await dragTo(car(app, 'Blue'));
  await expect(app.refusal).toContainText('That is your own car.');
  await dragTo(car(app, 'Green'));
  await expectHit(2);
  await dragTo(app.page.locator('svg[data-drop=car-1]'));
  await expectHit(1);

  await card.click();
  await keyboard.press('Enter');
  await keyboard.press('Escape');
  await expect(app.button(`Play ${name} on Duck`)).toBeHidden();
  await expect(card).toBeFocused();
  expect(await latest()).toBeUndefined();
  await app.pause();
  await card.click();
  await app.button(`Play ${name} on Hedgehog`).click();
  await expectHit(1);

  await card.press('Enter');
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await expect(app.button(`Play ${name} on Duck`)).toBeFocused();
  await keyboard.press('Enter');
  await expectHit(2);

  await app.type(name);
  await expect(app.refusal).toContainText('Which car?');
  for (const [words, on] of [
    ['red', 1],
    ['2', 2],
    ['Hedgehog', 1],
  ]) {
    await app.type(`${name} on ${words}`);
    await expectHit(on);
  }
  await card.click();
  await app.type('duck');
  await expectHit(2);
});

test('a hazard with one car to go on needs no second click', async ({ app }) => {
  const lone = (view) => !hazardToAim(view) && view.moves.find((move) => move.includes(' on '));
  const view = await reach(app, { rules: 'jamb', players: 3 }, lone);
  const [, card, , on] = lone(view).split(' ');
  await app.page
    .getByRole('toolbar')
    .getByRole('button', { name: nameOf(card) })
    .first()
    .click();
  await expect
    .poll(async () => (await app.table()).view.history[view.history.length])
    .toMatchObject({ card, on: Number(on) });
});
