import { playUntil } from '../e2e/support/scenes.ts';
import { expect } from '../e2e/support/test.ts';
import { BEN, DUCK, OWNER } from '../play/company.ts';
import { test } from './reader.ts';

const timesSaid = (speech, words) => speech.split(words).length - 1;

test('a turn of Mickey Mantle: the move, then the tip, and a refusal in words', async ({
  app,
  orca,
  keys,
}) => {
  await app.settings({ tips: true });
  const dealt = await orca.hears(() => app.deal('mickey-mantle', { computers: 3, first: 0 }));
  expect(dealt).toMatch(/Your turn: play seven of diamonds.*Tip: The raised cards fit/);

  await orca.hears(() => app.moveBox.focus());
  const refused = await orca.hears(keys('6', 'c', 'Return'));
  expect(refused).toContain('The six of clubs needs the seven of clubs first.');
  expect(refused).not.toContain('♣');

  const played = await orca.hears(keys('7', 'd', 'Return'));
  expect(played).toMatch(/You play seven of diamonds\..*Duck (plays|skips).*Tip: The game waits/);
  expect(timesSaid(played, 'You play')).toBe(1);
});

test('a turn of Mille Bornes, played from the hand', async ({ app, orca, keys }) => {
  const dealt = await orca.hears(() =>
    app.deal('mille-bornes', { rules: 'jamb', first: 0 }, { deal: 8 }),
  );
  expect(dealt).toContain('You drew Spare Tire. Stopped: play Roll.');

  expect(await orca.hears(keys('Up'))).toContain('Roll, playable');
  expect(await orca.hears(keys('Return'))).toMatch(
    /You play Roll\..*Duck plays Accident\..*You drew/,
  );
});

test('a turn of Malatro, and the end of the round', async ({ app, orca, keys }) => {
  await app.deal('malatro', { mode: 'classic', target: 1 });
  expect(await orca.hears(() => app.move('begin'))).toContain('1 to go, with 3 plays');

  expect(await orca.hears(keys('space'))).toMatch(/High card.*\d+/);
  const scored = await orca.hears(async () => {
    keys('Return')();
    await app.button('Play again').waitFor();
  });
  expect(scored).toMatch(/High card scores \d+.*You win the round!.*Your first win/);
});

test('moves behind a dialog are heard once, and none again when it closes', async ({
  app,
  orca,
  keys,
}) => {
  await app.deal('mickey-mantle', { computers: 3, first: 0 });
  await app.move('7D');
  await playUntil(app, ({ phase }) => phase === 'deciding');
  await orca.hears(() => app.type('xyz'));
  await orca.hears(() => app.menu('About'));

  expect(timesSaid(await orca.hears(() => app.act({ type: 'random' })), 'You play')).toBe(1);
  expect(await orca.hears(keys('Escape'))).not.toMatch(/play|skip|not a card/);
  expect(await orca.hears(keys('ctrl+3'))).toContain('You: 11 cards');
});

test('the curtain says whose turn it is and what happened, and no card until it lifts', async ({
  app,
  orca,
  keys,
}) => {
  await app.settings({ pace: 'automatic' });
  await app.request('names', [{ guest: BEN.guest, name: 'Ben' }]);
  await app.deal('mickey-mantle', { seats: 3, first: 0 }, { seats: [OWNER, BEN, DUCK] });
  await orca.hears(() => app.button('Show my cards').click());
  const [card] = (await app.table()).legalMoves;

  const passed = await orca.hears(() => app.move(card));
  expect(passed).toMatch(/(Pass the computer to|Waiting for) Ben/);
  expect(passed).toMatch(/Host.? plays seven/);
  expect(await orca.hears(keys('ctrl+1'))).not.toMatch(/of (clubs|diamonds|hearts|spades)/);
  expect(await orca.hears(() => app.type('show'))).toMatch(/Your turn|skip/);
});

test('a puzzle is posed, and its answer is explained', async ({ app, orca }) => {
  const open = () => app.request('puzzle', { game: 'mickey-mantle', kind: 'daily' });
  expect(await orca.hears(open)).toContain('Find the best card to play.');
  expect(await orca.hears(() => app.button('Show the answer').click())).toMatch(
    /Best: Play \w+ of \w+.*Your rating goes from 1,500/,
  );
});
