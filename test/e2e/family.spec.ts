import { games } from '../../electron/games/index.ts';
import { cardName } from '../../renderer/words/cards.ts';
import { BEN, OWNER } from '../play/company.ts';
import { expect, test } from './support/shared-launch.ts';
import { takeTraffic, watchTraffic } from './support/traffic.ts';

const DEAL = 5;
const GUEST = '<i>Bén</i> 花';

const hand = (app) => app.page.getByRole('toolbar', { name: 'Your hand' });
const curtain = (app) => app.page.getByRole('region', { name: /^Pass the computer to/ });
const seat = (app, number) => app.dialog.getByRole('combobox', { name: `Seat ${number}` });

/** The hands of each deal of the match, from the rules alone. */
function handsDealt(options) {
  const rules = games['mickey-mantle'];
  let state = rules.start(options, DEAL);
  const deals = [state.hands];
  while (rules.toAct(state) !== null) {
    const [move] = rules.legalMoves(state);
    state = rules.play(state, move).state;
    if (move === 'next') deals.push(state.hands);
  }
  return deals;
}

/** Every card named in a message, but for the open places and the log of earlier deals. */
function cardsIn(message) {
  const text = JSON.stringify(message, (key, value) => {
    if (key === 'open') return undefined;
    if (key !== 'log') return value;
    return value.slice(value.findLastIndex(({ event }) => event.type === 'dealt') + 1);
  });
  return text.match(/(?<=")(?:10|[2-9AJQK])[CDHS](?=")/g) ?? [];
}

/** The cards that came which were neither on the table nor of a person who had just asked for them. */
function leaksIn(traffic, deals) {
  let [due, asker] = [null, null];
  return traffic.flatMap(({ asked, got, table }) => {
    if (asked === 'lift') asker = due;
    if (['move', 'random', 'continue', 'reload'].includes(asked)) asker = null;
    if (table) due = table.passing.due;
    if (!got || table?.phase === 'over') return [];
    const known = table
      ? [...table.view.history, ...(deals[table.view.match.deal - 1][asker] ?? [])]
      : [];
    return cardsIn(got).filter((card) => !known.includes(card));
  });
}

/** Runs in the page. Plays everyone's turns until the match has come so far, or to its end. */
async function playInPage(turns) {
  const { request } = window.parlour;
  const ACTIONS = {
    curtain: { type: 'lift' },
    waiting: { type: 'continue', selection: [] },
    deciding: { type: 'random' },
  };
  const { promise, resolve } = Promise.withResolvers();
  let isDone = false;
  function take({ id, revision, phase, log, view }) {
    isDone ||= phase === 'over' || (phase === 'curtain' && log.length >= turns);
    const action = view.winner === null ? ACTIONS[phase] : ACTIONS.waiting;
    if (isDone) resolve();
    else if (phase !== 'automatic') void request('act', { id, revision, action });
  }
  window.parlour.onUpdate(({ changes }) => changes?.screen && take(changes.screen));
  take((await request('hello', null)).value.screen);
  return promise;
}

async function setTable(app) {
  await app.menu('New Game');
  await expect(app.dialog.getByRole('radio', { name: '3 computers' })).toBeChecked();
  await app.dialog.getByRole('button', { name: 'Custom table' }).click();
}

test('two people and a computer play a match, and no hidden card reaches the page', async ({
  app,
}) => {
  test.slow();
  await setTable(app);
  await app.dialog.getByRole('radio', { name: '3', exact: true }).check();
  await app.dialog.getByRole('radio', { name: 'Match of 3 deals' }).check();
  await app.dialog.getByRole('switch', { name: 'Turn by turn' }).uncheck();
  await app.dialog.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await seat(app, 2).selectOption('New guest');
  await seat(app, 3).selectOption('Duck · Easy');
  await app.dialog.getByRole('textbox', { name: 'Deal number' }).fill(`${DEAL}`);
  const name = app.dialog.getByRole('textbox', { name: 'Name of the guest in seat 2' });
  for (const [text, problem] of [
    ['', 'is empty'],
    ['x'.repeat(25), 'limit is 24'],
    ['ann', 'has that name'],
  ]) {
    await name.fill(text);
    await name.press('Enter');
    await expect(app.dialog.getByRole('alert').last()).toContainText(problem);
  }
  await name.fill(GUEST);
  await watchTraffic(app);
  await app.button('Deal').click();
  await curtain(app).waitFor();
  await app.page.evaluate(playInPage, 10);
  const before = await app.table();
  const traffic = await takeTraffic(app);

  await app.restart();
  await watchTraffic(app);
  expect(await app.table()).toMatchObject({ phase: 'curtain', view: before.view });
  const { due } = before.passing;
  await expect(curtain(app)).toContainText(['Ann', GUEST][due]);
  await expect(curtain(app).getByRole('listitem')).toContainText(
    [
      [GUEST, 'Duck'],
      ['Duck', 'Ann'],
    ][due],
  );
  await app.button('Show my cards').click();
  await expect(hand(app).getByRole('button')).toContainText(
    (await app.table()).view.hands[due].map(cardName),
  );

  traffic.push(...(await takeTraffic(app)), { asked: 'reload' });
  await app.page.reload();
  await curtain(app).waitFor();
  await expect(hand(app)).toHaveCount(0);
  await app.page.evaluate(playInPage, Infinity);
  traffic.push(...(await takeTraffic(app)));

  const { options, winners, flags } = await app.table();
  expect(flags).toEqual(['guests']);
  const deals = handsDealt(options);
  expect(leaksIn(traffic, deals)).toEqual([]);
  // The same traffic does show hands to one who is not told of the asking.
  expect(
    leaksIn(
      traffic.filter(({ asked }) => asked !== 'lift'),
      deals,
    ),
  ).not.toEqual([]);

  const headline = app.page.getByRole('region', { name: 'Result' }).getByRole('heading').first();
  await expect(headline).toContainText(['Ann', GUEST, 'Duck'][winners[0]]);
  await setTable(app);
  await expect(app.dialog.getByRole('radio', { name: 'Match of 3 deals' })).toBeChecked();
  await expect(app.dialog.locator('option:checked')).toHaveText([
    'Ann (you)',
    GUEST,
    'Duck · Easy',
  ]);
});

test('no slip lifts the curtain for the next person, and a new name shows at once', async ({
  app,
}) => {
  await app.request('names', [{ guest: BEN.guest, name: 'Ben' }]);
  await app.deal('mille-bornes', { rules: 'jamb', first: 0 }, { seats: [OWNER, BEN] });
  await curtain(app).waitFor();
  await app.page.keyboard.press('Tab');
  await expect(app.button('Show my cards')).toBeFocused();
  const button = await app.button('Show my cards').boundingBox();
  await app.page.keyboard.press('Enter');
  await expect.poll(async () => (await app.table()).phase).toBe('deciding');

  await app.menu('Read Out Hand');
  const said = app.page.locator('[aria-live]').filter({ hasText: /your hand|you hold/i });
  await expect(said).toHaveCount(1);
  await app.type((await app.table()).legalMoves.at(-1));
  await curtain(app).waitFor();
  await app.page.mouse.click(button.x + button.width / 2, button.y + button.height / 2);
  for (const key of ['Enter', 'Enter', 'Space']) await app.page.keyboard.press(key);
  await expect(app.refusal).toContainText('The curtain is down');
  expect(await app.table()).toMatchObject({ phase: 'curtain', passing: { due: 1 } });
  await expect(said).toHaveCount(0);

  await app.menu('Names');
  await app.dialog.getByRole('textbox', { name: 'New name for Ben' }).fill('Benjamin');
  await app.button('Save').click();
  await expect(curtain(app)).toContainText('Pass the computer to Benjamin');
});
