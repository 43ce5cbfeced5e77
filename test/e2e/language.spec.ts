import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../build/setup/run.mjs';
import { rankOf, suitOf } from '../../shared/cards.ts';
import { LANGUAGE_TAGS, loadLanguage } from '../../shared/words/languages.ts';
import { Translator } from '../../shared/words/translator.ts';
import {
  ENGLISH,
  englishOn,
  findMadeUp,
  keepTexts,
  launchMadeUp,
  RECORD,
  visit,
} from './support/made-up.ts';
import { pickFile } from './support/record.ts';
import { expect, test } from './support/test.ts';

const menuTitles = (app) =>
  app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));

test('no English is at home, in a menu, a dialog, a notice or the statistics', async ({
  unlaunched: app,
}) => {
  await launchMadeUp(app);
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
    'today',
    'ladder',
    'lessons',
    'medals',
    'settings',
  ];
  for (const name of dialogs) await visit(app, command(name));
  await app.request('home');
  await app.button('Menu').click();
  await app.page.keyboard.press('Escape');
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

  await app.speak('en');
  for (const page of [app.page, statistics])
    await expect.poll(() => page.evaluate(findMadeUp)).toEqual([]);
});

async function languagesLoadedBy(page) {
  const files = [];
  page.on('request', (request) => files.push(new URL(request.url()).pathname));
  await page.reload();
  await page.getByRole('main').waitFor();
  const code = files.map((file) => fs.readFileSync(path.join(root, 'dist/renderer', file))).join();
  const languages = await Promise.all(LANGUAGE_TAGS.map(loadLanguage));
  return LANGUAGE_TAGS.filter((_, place) =>
    code.includes(languages[place].messages['home.welcome']),
  );
}

test('the system’s language is followed until the setting names another', async ({
  unlaunched: app,
}) => {
  const { messages: german } = await loadLanguage('de');
  const { messages: french } = await loadLanguage('fr');
  // Only Linux lets a test choose the system's language.
  const args = [process.platform === 'linux' ? '--lang=' : '--lang=de-AT'];
  const launch = () => app.launch({ args, env: { ...process.env, LANGUAGE: 'ja:de_AT:en' } });
  await launch();
  await expect(app.page.getByText(german['home.welcome'])).toBeVisible();
  expect(await menuTitles(app)).toContain(german['native.help']);
  expect(await languagesLoadedBy(app.page)).toEqual(['de']);

  const statistics = await app.openStatistics();
  await app.menu('Settings');
  const setting = app.dialog.getByRole('combobox');
  await setting.focus();
  await setting.selectOption('Français');
  await expect(setting).toHaveAccessibleName(french['setting.language']);
  await expect(setting).toBeFocused();
  await expect(statistics).toHaveTitle(new RegExp(french['command.statistics']));
  expect(await menuTitles(app)).toContain(french['native.help']);

  await app.quit();
  await launch();
  await expect(app.page.getByText(french['home.welcome'])).toBeVisible();
  await app.menu('Instructions');
  await expect(app.dialog.getByRole('article')).toContainText('trèfle');
});

test('a language chosen again has the menu it had, brought up to date', async ({ app }) => {
  const menu = () => app.electron.evaluateHandle(({ Menu }) => Menu.getApplicationMenu());
  const offersHint = (one) => one.getMenuItemById('hint').enabled;
  const first = await menu();
  expect(await first.evaluate(offersHint)).toBe(false);

  await app.speak('fr');
  await app.deal('malatro', { mode: 'classic' });
  await app.speak('en');
  const again = await menu();
  expect(await again.evaluate((one, other) => one === other, first)).toBe(true);
  expect(await again.evaluate(offersHint)).toBe(true);
});

test('a move is typed in French, and English notation keeps its meaning', async ({ app }) => {
  await app.speak('fr');
  await app.deal('malatro', { mode: 'classic' });
  await app.type('commencer');
  await expect.poll(async () => (await app.table()).view.phase).toBe('round');

  const [first, second] = (await app.table()).view.hand.map(({ face }) => face.card);
  const { messages, locale } = await loadLanguage('fr');
  const values = { rank: rankOf(first), suit: suitOf(first) };
  const name = new Translator({ messages, locale }).text({ key: 'card.name', values });
  await app.type(`Défausser ${name} et ${second}`);
  const held = async () => (await app.table()).view.hand.map(({ face }) => face.card);
  await expect.poll(held).not.toContain(first);
  expect(await held()).not.toContain(second);
});
