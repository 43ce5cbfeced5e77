// In a made-up language without a Latin letter, any English has come from outside the catalogues.
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../build/setup/run.mjs';
import { GAME_IDS } from '../../shared/games/index.ts';
import { language as english } from '../../shared/words/en/index.ts';
import { language as stretched } from '../../shared/words/stretched.ts';
import { pickFile } from './support/record.ts';
import { playUntil, showHint, TABLE_SCENES } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const KEYS = new Map(Object.entries(english.messages).map(([key, text]) => [text, key]));
const RECORD = path.join(root, 'test/fixtures/release-1/record.db');
const ENGLISH = /[a-z]{2}/i;

/** Runs in the page. Notes all that it ever shows or says, however briefly. */
function keepTexts() {
  const ATTRIBUTES = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  window.texts = new Set();
  function note() {
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      // The rules pages are documents, and the French on a card is part of its picture.
      if (!node.parentElement.closest('article, [lang=fr]')) window.texts.add(node.data);
    }
    for (const name of ATTRIBUTES) {
      for (const element of document.querySelectorAll(`[${name}]`))
        window.texts.add(element.getAttribute(name));
    }
  }
  const changes = {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ATTRIBUTES,
  };
  new MutationObserver(note).observe(document, changes);
  note();
}

async function englishOn(page) {
  const texts = await page.evaluate(() => [...window.texts]);
  expect(texts.length).toBeGreaterThan(50);
  return texts.map((text) => text.replace(RECORD, '')).filter((text) => ENGLISH.test(text));
}

async function visit(app, open, page = app.page) {
  await open();
  await page.locator('dialog[open]').waitFor();
  // Where a dialog offers the games, they are its first choices.
  const choices = await page.locator('dialog[open]').getByRole('radio').all();
  for (const choice of choices.slice(0, GAME_IDS.length)) await choice.dispatchEvent('change');
  await page.keyboard.press('Escape');
  await page.locator('dialog[open]').waitFor({ state: 'hidden' });
}

test.beforeEach(async ({ unlaunched: app }) => {
  fs.copyFileSync(RECORD, path.join(app.folder, 'parlour.db'));
  app.named = (name) => stretched.messages[KEYS.get(name)];
  await app.launch({ args: ['--lang=en-XA'] });
  await app.settings({ speed: 'instant', muted: true });
  await app.page.evaluate(keepTexts);
});

test('no English is at any table, in its log or in what is read out', async ({
  unlaunched: app,
}) => {
  test.slow();
  for (const reach of Object.values(TABLE_SCENES)) {
    await reach(app);
    for (const part of ['hand', 'table', 'score']) await app.request('command', `read-${part}`);
    if (await app.moveBox.isVisible()) await app.type('?!x');
  }
  await visit(app, () => app.page.locator('[data-anchor=deck]').click());
  await playUntil(app, ({ view }) => view.phase === 'shop');
  await showHint(app);
  await visit(app, () => app.page.locator('.ware[data-kind=change]').first().click());

  expect(await englishOn(app.page)).toEqual([]);
  await app.page.evaluate(() => document.body.setAttribute('title', 'Bare text'));
  expect(await englishOn(app.page)).toEqual(['Bare text']);
});

test('no English is at home, in a menu, a dialog, a notice or the statistics', async ({
  unlaunched: app,
}) => {
  const command = (name) => () => app.request('command', name);
  await app.request('resume', 'mille-bornes');
  await pickFile(app, RECORD);
  const dialogs = [
    'concede',
    'demo',
    'view-score',
    'reset-score',
    'restore',
    'new-cheat-game',
    'instructions',
    'shortcuts',
    'about',
    'puzzles',
    'collection',
    'settings',
  ];
  for (const name of dialogs) await visit(app, command(name));
  await app.request('home');
  await app.button('Menu').click();
  await app.page.keyboard.press('Escape');
  await visit(app, () =>
    app.page
      .getByRole('button', { name: app.named('Daily') })
      .first()
      .click(),
  );
  await pickFile(app, import.meta.filename);
  await app.request('restore');
  await app.button('Dismiss').click();
  expect(await englishOn(app.page)).toEqual([]);

  const statistics = await app.openStatistics();
  await statistics.evaluate(keepTexts);
  for (const game of ['Mickey Mantle', 'Mille Bornes', 'Malatro']) {
    await statistics.getByRole('radio', { name: app.named(game) }).check();
    await statistics.getByRole('region', { name: app.named(game) }).waitFor();
    await statistics.locator('summary').first().click();
  }
  await visit(
    app,
    () => statistics.getByRole('button', { name: app.named('Clear the record') }).click(),
    statistics,
  );
  expect(await englishOn(statistics)).toEqual([]);

  const labels = await app.electron.evaluate(({ BrowserWindow, Menu }) => [
    ...BrowserWindow.getAllWindows().map((window) => window.getTitle()),
    ...Menu.getApplicationMenu()
      .items.flatMap((menu) => [menu, ...menu.submenu.items])
      .map(({ label }) => label),
  ]);
  expect(labels.filter((label) => ENGLISH.test(label))).toEqual([]);
});
