import { mickeyMantle } from '../../electron/games/mickey-mantle/index.ts';
import { cardName } from '../../renderer/words/cards.ts';
import { cardLabel } from '../../renderer/words/cards.ts';
import { rankOf, suitOf } from '../../shared/cards.ts';
import { expect, test } from './support/shared-launch.ts';

const PLAYER_FIRST = { computers: 3, first: 0 };

const handCard = (app, card) => app.page.getByRole('button', { name: cardName(card) });
const logLines = (app) => app.page.getByRole('region', { name: 'Log' }).getByRole('listitem');

async function dealFromDialog(app, menuItem, computers) {
  await app.menu(menuItem);
  await app.page.getByRole('radio', { name: `${computers} computers` }).check();
  await app.page.getByLabel('Deal number').fill(String(100 + computers));
  await app.button('Deal').click();
  await expect(app.button('Play again')).toBeHidden();
  await app.moveBox.waitFor();
}

test('3 seats, 4 seats, a watched and a cheat game are on the record after a restart', async ({
  app,
}) => {
  await expect(app.page).toHaveTitle(/Parlour/);
  await app.menu('New Game');
  await expect(app.page.getByRole('radio', { name: 'Mickey Mantle' })).toBeChecked();
  await expect(app.page.getByRole('radio', { name: '3 computers' })).toBeChecked();
  await expect(app.button('Deal')).toBeFocused();

  const cardsLeft = [];
  for (const [item, computers, seats, handsShown] of [
    ['New Game', 2, 3, 1],
    ['New Game', 3, 4, 1],
    ['New Game', 4, 4, 0],
    ['New Game with Cheats', 3, 4, 4],
  ]) {
    await dealFromDialog(app, item, computers);
    const { view } = await app.table();
    expect(view.hands).toHaveLength(seats);
    expect(view.hands.filter(Boolean)).toHaveLength(handsShown);
    await expect(app.page.getByText('Cheats on')).toHaveCount(handsShown === 4 ? 1 : 0);

    const end = (await app.playToEnd()).view;
    const result = app.page.getByRole('region', { name: 'Result' });
    await expect(result.getByRole('heading')).toHaveText(/wins?!?$/);
    await expect(result.getByRole('listitem').filter({ hasText: /cards? left/ })).toHaveCount(
      seats - 1,
    );
    await expect(logLines(app)).toHaveCount(end.history.length + 1);
    if (computers < 4) cardsLeft.push(end.counts[0]);
  }

  await app.restart();
  const won = cardsLeft.filter((left) => left === 0).length;
  const total = cardsLeft.reduce((sum, left) => sum + left);
  const statistics = (await app.openStatistics()).getByRole('main');
  for (const figure of ['Played 3', `Won ${won}`, `Lost ${3 - won}`, `Total cards left ${total}`]) {
    await expect(statistics).toContainText(figure, { useInnerText: true });
  }
});

test('cards are played by click, drag, key and name; undo and redo go with them', async ({
  app,
}) => {
  await app.deal('mickey-mantle', PLAYER_FIRST);
  const [card] = (await app.table()).legalMoves;
  const ways = [
    () => handCard(app, card).click(),
    () => handCard(app, card).dragTo(app.page.getByRole('group', { name: 'Piles' })),
    () => handCard(app, card).press('Enter'),
    () => app.page.keyboard.type(`${suitOf(card)}${rankOf(card)}\n`),
    () => app.type(cardName(card)),
  ];
  for (const play of ways) {
    await play();
    await expect(logLines(app).first()).toHaveText(`You play ${cardLabel(card)}`);
    await app.page.keyboard.press('ControlOrMeta+Z');
    await expect(handCard(app, card)).toBeVisible();
  }
  await app.menu('Redo');
  await expect(handCard(app, card)).toBeHidden();
});

test('anything else gets a sentence and changes nothing', async ({ app }) => {
  await app.menu('Undo');
  await expect(app.refusal).toContainText('No game is being played');

  await app.deal('mickey-mantle', PLAYER_FIRST);
  const { view, revision, legalMoves } = await app.table();
  const stuck = view.hands[0].find((card) => !legalMoves.includes(card) && rankOf(card) !== 'A');
  const { needs } = mickeyMantle.play(mickeyMantle.start(PLAYER_FIRST, 1), stuck).refusal;

  await handCard(app, stuck).click();
  const sentence = `The ${cardName(stuck)} needs the ${cardName(needs[0])} first.`;
  await expect(app.refusal).toHaveText(sentence);
  for (const [text, answer] of [
    ['', 'You have a card to play.'],
    ['<img src=x>', 'That is not a card'],
    ['A whole pasted page. '.repeat(50_000), 'too long'],
  ]) {
    await app.type(text);
    await expect(app.refusal).toContainText(answer);
  }
  expect((await app.table()).revision).toBe(revision);
});

test('a double click and a held key each count once', async ({ app }) => {
  await app.deal('mickey-mantle', { computers: 4 });
  const moves = async () => (await app.settled()).view.history.length;
  const before = await moves();

  await app.button('Continue').dblclick();
  await expect.poll(moves).toBe(before + 1);

  await app.page.keyboard.down('Enter');
  await expect.poll(moves).toBe(before + 2);
  for (let repeat = 0; repeat < 5; repeat++) await app.page.keyboard.down('Enter');
  await expect(app.refusal).toContainText('Holding a key');
  expect(await moves()).toBe(before + 2);
});

test('hidden cards never reach the renderer', async ({ app }) => {
  await app.page.evaluate(() => {
    window.heard = [];
    window.parlour.onUpdate((update) => window.heard.push(JSON.stringify(update)));
  });
  await app.deal('mickey-mantle', PLAYER_FIRST);
  for (let step = 0; step < 16; step++) {
    await app.type((await app.settled()).phase === 'deciding' ? 'r' : '');
  }

  const { view } = await app.settled();
  const opened = Object.values(view.piles).flatMap(({ cards, open }) => [...cards, ...open]);
  const hidden = mickeyMantle.start(PLAYER_FIRST, 1).hands.slice(1).flat();
  const heard = (await app.page.evaluate(() => window.heard)).join();
  expect(heard).toContain(`"${view.hands[0][0]}"`);
  expect(hidden.filter((card) => !opened.includes(card) && heard.includes(`"${card}"`))).toEqual(
    [],
  );
});

test('the game and the pace survive a kill, and replacing the game asks first', async ({ app }) => {
  await app.deal('mickey-mantle', PLAYER_FIRST);
  await app.page.getByRole('switch', { name: 'Turn by turn' }).click();
  await app.menu('Random Card');
  const { id, view } = await app.settled();
  expect(view.history.length).toBeGreaterThanOrEqual(4);

  await app.kill();
  await app.launch();
  expect(await app.table()).toMatchObject({ id, view });
  await expect(app.page.getByRole('switch', { name: 'Turn by turn' })).not.toBeChecked();

  await app.menu('New Game');
  await app.page.getByLabel('Deal number').fill('12x');
  await app.button('Deal').click();
  await expect(app.dialog).toContainText('whole number');
  await app.page.getByLabel('Deal number').fill('');
  await app.button('Deal').click();
  await app.button('Keep it').click();
  await app.button('Home').click();
  await app.page.getByRole('button', { name: 'Continue Mickey Mantle' }).click();
  expect((await app.table()).id).toBe(id);

  await app.button('Menu').click();
  await app.button('New Game').click();
  await app.button('Deal').click();
  await app.button('Abandon and deal').click();
  const statistics = (await app.openStatistics()).getByRole('main');
  await expect(statistics).toContainText('Abandoned 1', { useInnerText: true });
  await expect(statistics).toContainText('Played 0', { useInnerText: true });
});

test('a hint explains the best card, and a review finds the mistakes', async ({ app }) => {
  await app.settings({ pace: 'automatic' });
  await app.deal('mickey-mantle', { computers: 2, first: 0 }, { level: 'normal' });

  // Always play the card that the coach likes least.
  for (let table = await app.settled(); table.phase !== 'over'; table = await app.settled()) {
    if (table.legalMoves.length === 1) {
      await app.move(table.legalMoves[0]);
      continue;
    }
    await app.button('Hint').click();
    await expect(app.page.getByRole('region', { name: 'Hint' })).toContainText('%');
    const { choices } = (await app.table()).hint;
    await expect(handCard(app, choices[0].move)).toHaveAccessibleName(/hinted/);
    await app.type(choices.at(-1).move);
  }

  await app.button('Review').click();
  await expect(app.page.getByRole('progressbar')).toBeHidden({ timeout: 120_000 });
  await app.button('Next mistake').click();
  await expect(app.page.getByRole('region', { name: /^(Mistake|Blunder)$/ })).toContainText(
    /cost \d+%.*Better/,
  );
  const slider = app.page.getByRole('slider');
  const position = Number(await slider.inputValue());
  await app.page.keyboard.press('ArrowRight');
  await expect(slider).toHaveValue(String(position + 1));

  await app.button('Try from here').click();
  await app.button('Back to the review').click();
  await expect(slider).toHaveValue(String(position + 1));
  await app.button('Try from here').click();
  await expect(app.page.getByText('off the record')).toBeVisible();
  await app.playToEnd();
  await app.button('Play again').click();
  await expect.poll(async () => (await app.table()).practice).toBe(false);
});

test('the demo asks before it takes a begun game off the count', async ({ app }) => {
  await app.deal('mickey-mantle', PLAYER_FIRST);
  await app.type('r');
  await app.menu('Demo');
  await app.button('Keep playing').click();
  expect((await app.table()).flags).toEqual([]);

  await app.menu('Demo');
  await app.button('Start the demo').click();
  await expect(app.page.getByText('Demo: not counted')).toBeVisible();
  await expect(app.button('Play again')).toBeVisible({ timeout: 60_000 });
});
