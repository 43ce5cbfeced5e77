import path from 'node:path';
import { root } from '../../build/setup/run.mjs';
import { pickFile } from '../e2e/support/record.ts';
import { expect } from '../e2e/support/test.ts';
import { test } from './reader.ts';

const RECORD = path.join(root, 'test/fixtures/release-1/record.db');
const OLD_MOVES = /You play|Duck plays|You drew/;

/** By the menu item that opens it. */
const SAID_ON_OPENING = {
  'New Game': /New Game\. The focus is on Deal/,
  'New Game with Cheats': /New Game with Cheats\. The focus is on Deal/,
  Concede: /Concede this game\?.*It ends now and counts as a loss/,
  Demo: /Let the expert take over\?.*recorded as abandoned/,
  'View Score': /Mille Bornes score/,
  'Reset Score': /Reset the high score\?.*goes back to 0/,
  Restore: /Restore.*record\.db/,
  Puzzles: /Puzzles/,
  Names: /Names/,
  Collection: /Collection/,
  Settings: /Settings/,
  Instructions: /Instructions/,
  'Keyboard Shortcuts': /Keyboard Shortcuts/,
  About: /About Parlour/,
};

async function expectDialog({ orca, keys }, open, words) {
  expect.soft(await orca.hears(open)).toMatch(words);
  expect.soft(await orca.hears(keys('Escape')), `closing ${words}`).not.toMatch(OLD_MOVES);
}

test('each dialog of the menus says what it is, and closes without old moves', async ({
  app,
  orca,
  keys,
}) => {
  await pickFile(app, RECORD);
  await app.deal('mille-bornes', { rules: 'jamb', first: 0 }, { deal: 8 });
  await app.settled();
  expect(await orca.hears(() => app.move('play roll'))).toMatch(OLD_MOVES);

  for (const [item, words] of Object.entries(SAID_ON_OPENING)) {
    await expectDialog(
      { orca, keys },
      () => app.menu(item).then(() => app.dialog.waitFor()),
      words,
    );
  }
  await expectDialog(
    { orca, keys },
    () => app.button('Cards seen').click(),
    /Discards and unseen cards/,
  );

  await orca.hears(() => app.menu('New Game'));
  await expectDialog(
    { orca, keys },
    keys('Return'),
    /Abandon the game in progress\?.*kept in the record/,
  );
});

test('so do Malatro’s dialogs', async ({ app, orca, keys }) => {
  await app.settings({ speed: 'instant' });
  await app.deal('malatro', { mode: 'run', target: 1 });
  await orca.hears(() => app.move('play 0'));
  const click = (name) => () => app.page.getByRole('button', { name }).click();

  await expectDialog({ orca, keys }, click(/^Deck/), /Deck.*52/);
  await expectDialog({ orca, keys }, click('Combinations'), /Combinations panel/);
  await expectDialog({ orca, keys }, click(/^Buy Promotion/), /The focus is on \w+ of \w+/);
});

test('so does the question in Statistics, and its notice is read', async ({ app, orca }) => {
  await app.deal('malatro', { mode: 'classic' });
  await app.act({ type: 'concede' });
  const statistics = await app.openStatistics();
  const clear = statistics.getByRole('button', { name: 'Clear the record' });
  await orca.hears(() => clear.focus());

  expect(await orca.hears(() => clear.click())).toMatch(/Clear the (whole )?record\?/);
  const yes = statistics.getByRole('alertdialog').getByRole('button', { name: 'Clear' });
  expect(await orca.hears(() => yes.click())).toContain('The record is cleared.');
});

test('the help on typing is read out', async ({ app, orca, keys }) => {
  await app.deal('mickey-mantle', { computers: 3 });
  const askForHelp = () => app.type('help').then(() => app.dialog.waitFor());
  await expectDialog({ orca, keys }, askForHelp, /What you can type.*seven of clubs.*undo/s);
});
