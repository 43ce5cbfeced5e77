// In a made-up language without a Latin letter, any English has come from outside the catalogues.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { root } from '../../../build/setup/run.mjs';
import { GAME_IDS } from '../../../shared/games/index.ts';

export const RECORD = path.join(root, 'test/fixtures/release-1/record.db');
export const ENGLISH = /[a-z]{2}/i;

/** Runs in the page. Notes all that it ever shows or says, however briefly. */
export function keepTexts() {
  const ATTRIBUTES = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  window.texts = new Set();
  function note() {
    if (window.isOnLeave) return;
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      // The rules pages are documents, and the French on a card is part of its picture.
      // A language is offered under its own name.
      if (!node.parentElement.closest('article, [lang=fr], option[lang]'))
        window.texts.add(node.data);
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

export async function englishOn(page) {
  const texts = await page.evaluate(() => [...window.texts]);
  expect(texts.length).toBeGreaterThan(50);
  return texts.map((text) => text.replace(RECORD, '')).filter((text) => ENGLISH.test(text));
}

export async function visit(app, open, page = app.page) {
  await open();
  await page.locator('dialog[open]').waitFor();
  // Where a dialog offers the games, they are its first choices.
  const choices = await page.locator('dialog[open]').getByRole('radio').all();
  for (const choice of choices.slice(0, GAME_IDS.length)) await choice.dispatchEvent('change');
  await page.keyboard.press('Escape');
  await page.locator('dialog[open]').waitFor({ state: 'hidden' });
}

/** The made-up language is the system's, so the setting can leave it and come back. */
export async function launchMadeUp(app) {
  fs.copyFileSync(RECORD, path.join(app.folder, 'parlour.db'));
  await app.launch({ args: ['--lang=en-XA'] });
  await app.speak('en-XA');
  await app.settings({ speed: 'instant', muted: true });
  await app.page.evaluate(keepTexts);
}

/** Runs in the page. A celebration passes in the language in which it began. */
export function findMadeUp() {
  const page = document.body.cloneNode(true);
  page.querySelectorAll('.celebration').forEach((passing) => passing.remove());
  return page.innerHTML.match(/[^<>"]*[ƀðƒĝĥĵķļɱþǫŕšţṽŵẋýž][^<>"]*/g) ?? [];
}

/** Looks at the screen in real languages, none of which may find a word left unchanged. */
export async function inRealLanguages(app, scene, looks) {
  await app.page.evaluate(() => (window.isOnLeave = true));
  for (const [tag, look] of Object.entries(looks)) {
    await app.speak(tag);
    expect.soft(await app.page.evaluate(findMadeUp), `${scene}, in ${tag}`).toEqual([]);
    await look();
  }
  await app.speak('en-XA');
  await app.page.evaluate(() => (window.isOnLeave = false));
}
