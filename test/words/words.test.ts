import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ESLint } from 'eslint';
import { describe, expect, test } from 'vitest';
import { root } from '../../build/setup/run.mjs';
import { language as common } from '../../shared/words/en/index.ts';
import { GAME_IDS } from '../../shared/games/index.ts';
import { partsOf, t } from '../../shared/words/index.ts';
import { phrase } from '../../shared/words/messages.ts';
import { loadLanguage } from '../../shared/words/languages.ts';
import { Translator } from '../../shared/words/translator.ts';
import { parametersIn, sourceText, unusedKeys } from './catalogue.ts';

const [english, stretched] = await Promise.all(['en', 'en-XA'].map(loadLanguage));
const KEYS = Object.keys(english.messages);

describe('the catalogue', () => {
  test('has no message that is unused', () => {
    expect(unusedKeys(KEYS, sourceText())).toEqual([]);
  });

  test.each(['table.stale', 'mark.stale', 'joker.stale', 'malatro.stale'])(
    'would be caught with %s in it',
    (key) => {
      expect(unusedKeys([key], sourceText())).toEqual([key]);
    },
  );

  test('has no key in two of its files', async () => {
    const files = fs
      .globSync('shared/**/words/en/*.ts', { cwd: root })
      .filter((file) => !file.endsWith('index.ts'));
    const modules = await Promise.all(
      files.map((file) => import(pathToFileURL(path.join(root, file)))),
    );
    expect(modules.flatMap(Object.values).flatMap(Object.keys)).toHaveLength(KEYS.length);
  });

  test('keeps the games’ own messages out of the common code', () => {
    const keys = KEYS.filter((key) => !(key in common.messages));
    const source = sourceText((file) => GAME_IDS.every((game) => !file.includes(game)));
    expect(keys.filter((key) => source.includes(`'${key}'`))).toEqual([]);
  });

  test('can all be put into words, of which the made-up language keeps none', () => {
    const madeUp = new Translator(stretched);
    for (const key of KEYS) {
      const names = parametersIn(english.messages[key]);
      for (const value of [0, 1, 2]) {
        const values = Object.fromEntries(names.map((name) => [name, value]));
        expect(t(key, values), key).toMatch(/^[^{}<>#]+$/);
        expect(madeUp.text({ key, values }), key).not.toMatch(/[a-z]/i);
      }
    }
  });
});

test('the made-up language is two fifths longer', () => {
  const letters = ({ messages }) =>
    KEYS.map((key) => messages[key])
      .filter((text) => !text.includes('{'))
      .join('')
      .match(/\p{L}/gu).length;
  expect(letters(stretched) / letters(english)).toBeCloseTo(1.4, 1);
});

test('a phrase inside another keeps its tags, and a value never gains any', () => {
  const gain = phrase('gain.chips', { amount: 30 });
  expect(partsOf(phrase('power.each-held', { gain, kind: '<b>{ace}</b>' }))).toEqual([
    { text: '+30 chips', tag: 'chips' },
    { text: ' for each <b>{ace}</b> left face up in your hand', tag: null },
  ]);
});

describe('the linter', () => {
  const eslint = new ESLint({ cwd: root });
  async function rulesBrokenBy(code, filePath = 'renderer/play/Sample.svelte') {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    return messages.map(({ ruleId }) => ruleId);
  }

  test.each([
    '<p>Thinking</p>',
    '<p aria-label="Log"></p>',
    "<p>{window.closed ? 'Skip' : ''}</p>",
    "<script>alert('It is not your turn.');</script>",
    '<script>alert(`You have ${window.length}`);</script>',
  ])('finds the bare text in %s', async (code) => {
    expect(await rulesBrokenBy(code)).toContain('no-restricted-syntax');
  });
});
