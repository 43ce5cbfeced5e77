import { easyMove } from '../../electron/games/mille-bornes/bots/easy.ts';
import { nameOf } from '../../renderer/games/mille-bornes/words/cards.ts';
import { mustDiscard } from '../../shared/games/mille-bornes/moves.ts';
import { expect, test } from './support/shared-launch.ts';

/** With the baseline's moves and one extension, the player wins this Standard match quickly. */
const SHORT_MATCH = '1588';
/** The player holds 25, 25, 75, 100 and Roll, and draws Spare Tire. */
const READY_TO_ROLL = 8;
/** The computer opens with Speed Limit, and the player holds Right of Way. */
const EARLY_COUP = 193;

const hand = (app, name) =>
  app.page.getByRole('toolbar', { name: 'Your hand' }).getByRole('button', { name });
const card = (app, name) => hand(app, new RegExp(`^${name}`)).first();
const pile = (app, name) => app.page.locator(`[data-drop="${name}"]`);
const drawPile = (app) => app.page.getByRole('button', { name: /^Draw pile/ });
const sheetRow = (within, line) => within.getByRole('row', { name: new RegExp(`^${line}`) });

async function drag(app, name, target) {
  await card(app, name).hover();
  await app.page.mouse.down();
  const { x, y, width, height } = await pile(app, target).boundingBox();
  await app.page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await app.page.mouse.up();
}

const ANSWERS = { finish: 'Finish at 700', next: 'Deal hand' };

async function clickMove(app, move, legalMoves) {
  const [verb, kind] = move.split(' ');
  if (verb === 'discard' && !mustDiscard(legalMoves)) await pile(app, 'discard').click();
  if (kind) await card(app, nameOf(kind)).click();
  else if (verb === 'coup') await app.page.getByRole('button', { name: /^Play / }).click();
  else await app.page.getByRole('button', { name: ANSWERS[verb] }).click();
}

/** Plays the baseline's moves with the mouse, until the named phase or the end of the match. */
async function playUntil(app, phaseName) {
  for (;;) {
    const { view, phase, revision, legalMoves } = await app.settled();
    if (phase === 'over' || view.phase.name === phaseName) return view;
    // A click in the corner, so that the next is no double click on the card that moved up.
    await app.page.getByRole('heading', { level: 1 }).click();
    await clickMove(app, easyMove(view), legalMoves);
    await expect
      .poll(async () => (await app.table()).revision, { intervals: [15] })
      .not.toBe(revision);
  }
}

async function expectHighScore(app, points) {
  await app.menu('View Score');
  const dialog = app.dialog;
  await expect(dialog.getByText(/^High score/)).toHaveText(`High score ${points}`);
  await dialog.getByRole('button', { name: 'Close' }).click();
}

test('a whole match, with an extension, an undo, a restart and a coup, is scored and reviewed', async ({
  app,
}) => {
  await app.settings({ pace: 'automatic' });
  await app.button('Play Mille Bornes').click();
  await expect(app.page.getByRole('radio', { name: 'Light rules (JaMB)' })).toBeChecked();
  await expect(
    app.page.getByRole('radio', { name: 'Light rules (JaMB)' }),
  ).toHaveAccessibleDescription(/five cards/);
  await app.page.getByRole('radio', { name: 'Standard' }).check();
  await app.page.getByRole('radio', { name: 'Easy' }).check();
  await app.page.getByLabel('Deal number').fill(SHORT_MATCH);
  await app.button('Deal').click();
  await expect(hand(app)).toHaveCount(7);

  await playUntil(app, 'extension');
  const question = app.page.getByRole('region', { name: '700 miles!' });
  await expect(question).toBeFocused();
  await expect(question).toContainText('Score 1,200 now');
  await expect(question).toContainText('you lose 400 in bonuses, and Duck gains 200');

  await app.button('Undo').click();
  await expect(app.page.getByRole('img', { name: /race is to 700 miles: You 500/ })).toBeVisible();
  await playUntil(app, 'extension');
  await app.button('Extend to 1000').click();
  await expect(app.page.getByRole('img', { name: /race is to 1000 miles: You 700/ })).toBeVisible();

  await playUntil(app, 'between-hands');
  await app.restart();
  const sheet = app.page.getByRole('region', { name: 'End of the hand' });
  await expect(sheetRow(sheet, 'Miles').getByRole('cell')).toHaveText(['1,000', '225']);
  await expect(sheetRow(sheet, 'Extension').getByRole('cell')).toHaveText(['200', '0']);
  await expect(sheetRow(sheet, 'This hand').getByRole('cell')).toHaveText(['1,900', '225']);
  await expectHighScore(app, '1,900');

  await playUntil(app, 'coup');
  await app.button('Play Right of Way').click();
  await expect(pile(app, 'safeties')).toHaveAccessibleName('Safeties: Right of Way by coup fourré');
  await app.menu('View Score');
  const coups = sheetRow(app.dialog, 'Coups');
  await expect(coups.getByRole('cell')).toHaveText(['300', '0']);
  await app.page.keyboard.press('Escape');

  await playUntil(app, 'over');
  const result = app.page.getByRole('region', { name: 'Result' });
  await expect(result.getByRole('heading')).toHaveText('You win the match!');
  await expect(sheetRow(result, 'Match').getByRole('cell')).toHaveText(['5,100', '700']);
  await expect(sheetRow(result, 'Hand 1').getByRole('cell')).toHaveText(['1,900', '225']);
  await expectHighScore(app, '5,100');

  await app.button('Review').click();
  await app.button('First move').click();
  await expect(app.page.getByRole('img', { name: /^Duck’s hand: 6 cards, \w/ })).toBeVisible();
  await app.button('Next move').click();
  await expect(app.page.getByText('The move: Play Driving Ace.').first()).toBeVisible();
  await expect(hand(app, /hinted$/)).toHaveCount(1);

  await app.menu('Reset Score');
  await app.dialog.getByRole('button', { name: 'Cancel' }).click();
  await expectHighScore(app, '5,100');
  await app.menu('Reset Score');
  await app.button('Reset').click();
  await expectHighScore(app, '0');
  await app.restart();
  await expectHighScore(app, '0');
  await app.menu('Home');
  await expect(app.page.getByRole('region', { name: 'Mille Bornes' })).toContainText('Won 1 of 1');
});

test('a stepped turn is draw, play and done, and a wrong card or pile gets its reason', async ({
  app,
}) => {
  await app.settings({ pace: 'stepped' });
  await app.deal('mille-bornes', { rules: 'jamb', first: 0 }, { deal: READY_TO_ROLL });
  await expect(app.button('Draw')).toBeVisible();
  await card(app, 'Roll').click();
  await expect(app.refusal).toHaveText('Draw a card first.');
  await drawPile(app).click();
  await expect(hand(app).last()).toHaveAccessibleName('Spare Tire, just drawn');

  await card(app, 'Spare Tire').hover();
  await expect(app.page.getByRole('tooltip')).toContainText('The remedy for Flat Tire');
  await drag(app, '100 miles', 'distance');
  await expect(app.refusal).toHaveText('You need a Roll first.');
  await drag(app, 'Roll', 'their-battle');
  await expect(app.refusal).toHaveText('Roll goes on your battle pile.');

  await app.button('Hint').click();
  await expect(app.page.getByRole('region', { name: 'Hint' })).toContainText('Play Roll');
  await expect(card(app, 'Roll')).toHaveAccessibleName('Roll, playable, hinted');

  await drag(app, 'Roll', 'battle');
  await expect(pile(app, 'battle')).toHaveAccessibleName('Battle pile: Roll on top, rolling');
  await expect(app.page.getByRole('heading', { name: 'To play: You' })).toBeVisible();
  await app.button('Done').click();
  await expect(pile(app, 'battle')).toHaveAccessibleName('Battle pile: Accident on top, stopped');
  await expect(app.button('Draw')).toBeVisible();
});

test('a discard takes a drag or two steps, by mouse or by keyboard', async ({ app }) => {
  const { keyboard } = app.page;
  await app.settings({ pace: 'stepped' });
  await app.deal('mille-bornes', { rules: 'jamb', first: 0 }, { deal: READY_TO_ROLL });
  await app.button('Draw').click();

  async function expectDiscarded(name) {
    await expect(pile(app, 'discard')).toHaveAccessibleName(`Discard pile: ${name} on top`);
    await app.button('Undo').click();
    await expect(pile(app, 'discard')).toHaveAccessibleName('Discard pile: empty');
  }

  await drag(app, '75 miles', 'discard');
  await expectDiscarded('75 miles');

  await card(app, '100 miles').dblclick();
  await expect(app.refusal).toHaveText('You need a Roll first.');
  await expect(hand(app)).toHaveCount(6);
  await app.button('Discard 100 miles').click();
  await expectDiscarded('100 miles');

  await card(app, 'Roll').press('Delete');
  await expect(app.button('Discard Roll')).toBeFocused();
  await keyboard.press('Escape');
  await expect(card(app, 'Roll')).toBeFocused();
  await expect(hand(app)).toHaveCount(6);
  await keyboard.press('ArrowRight');
  await expect(app.page.getByRole('tooltip')).toContainText('Spare Tire');
  await keyboard.press('Delete');
  await expect(app.button('Discard Spare Tire')).toBeFocused();
  await keyboard.press('Enter');
  await expect(app.page.getByRole('toolbar', { name: 'Your hand' })).toBeFocused();
  await expectDiscarded('Spare Tire');
});

test('automatic drawing waits for a coup', async ({ app }) => {
  await app.settings({ pace: 'automatic' });
  await app.deal('mille-bornes', { rules: 'jamb', first: 1 }, { deal: EARLY_COUP, cheats: true });
  await expect(app.page.getByRole('region', { name: 'Coup fourré!' })).toBeFocused();

  expect(await app.table()).toMatchObject({ phase: 'deciding', legalMoves: ['coup', 'draw'] });
  await expect(drawPile(app)).toHaveAccessibleName(/^Draw pile: 90 cards, .+ next$/);
  await expect(app.page.getByRole('img', { name: /^Duck’s hand: 5 cards, \w/ })).toBeVisible();

  await card(app, 'Right of Way').click();
  await expect(pile(app, 'safeties')).toHaveAccessibleName('Safeties: Right of Way by coup fourré');
  await expect(pile(app, 'discard')).toHaveAccessibleName('Discard pile: Speed Limit on top');
  await expect(drawPile(app)).toHaveAccessibleName(/^Draw pile: 88 cards/);
});

test('with nothing playable a click discards, and the cards seen are counted', async ({ app }) => {
  await app.deal('mille-bornes', { rules: 'jamb', first: 0 }, { deal: READY_TO_ROLL });
  await app.settled();
  await app.move('discard roll');
  expect(mustDiscard((await app.settled()).legalMoves)).toBe(true);
  await card(app, '25 miles').click();
  await expect.poll(async () => (await app.table()).view.discards).toContain('25');
  await expect(app.refusal).toBeEmpty();

  const { view, flags } = await app.settled();
  await app.button('Cards seen').click();
  const [unseen, discards] = [0, 1].map((list) => app.dialog.getByRole('list').nth(list));
  await expect(unseen.getByRole('listitem').first()).toContainText(/25 miles:\s+7 of 10/);
  await expect(discards.locator('.for-readers')).toHaveText(view.discards.toReversed().map(nameOf));
  expect(flags).toEqual([]);
});
