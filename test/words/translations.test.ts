import { describe, expect, test } from 'vitest';
import { editionOf } from '../../electron/games/malatro/editions/index.ts';
import { tidy } from '../../electron/games/typed-text.ts';
import { NEWEST_EDITION } from '../../shared/games/malatro/info.ts';
import { firstSpoken, LANGUAGE_TAGS, loadLanguage } from '../../shared/words/languages.ts';
import { Translator } from '../../shared/words/translator.ts';
import { mismatches, parametersIn } from './catalogue.ts';

const english = await loadLanguage('en');
const KEYS = Object.keys(english.messages);

describe.each(LANGUAGE_TAGS.filter((tag) => tag !== 'en'))('in %s', async (tag) => {
  const language = await loadLanguage(tag);
  const { messages } = language;

  test('every message is there, with the parameters and tags of the English one', () => {
    expect(mismatches(messages, english.messages)).toEqual([]);
  });

  test('every message can be put into words', () => {
    const translator = new Translator(language);
    for (const key of KEYS) {
      for (const value of [0, 1, 2]) {
        const values = Object.fromEntries(parametersIn(messages[key]).map((name) => [name, value]));
        expect(translator.text({ key, values }), key).toMatch(/^[^{}<>#]+$/);
      }
    }
  });

  test('no sentence is left in English', () => {
    const wordsIn = (text) => text.replace(/\{[^{}]*\}?|<.*?>/g, '').match(/[a-z]{3,}/gi) ?? [];
    const isSentence = (text) => !/plural|select/.test(text) && wordsIn(text).length > 3;
    const kept = KEYS.filter((key) => messages[key] === english.messages[key]);
    expect(kept.filter((key) => isSentence(messages[key]))).toEqual([]);
  });

  test('no two pieces share a name, in this language or with English', () => {
    const { jokers, combinations, parts } = editionOf({ edition: NEWEST_EDITION });
    const keys = [jokers, parts.charms, parts.packs, parts.permits]
      .flatMap((pieces) => [...pieces.values()].map(({ name }) => name.key))
      .concat(Object.keys(combinations).map((id) => `combination.${id}`));
    const namesOf = (key) => new Set([messages[key], english.messages[key]].map(tidy));
    const names = keys.flatMap((key) => [...namesOf(key)]);
    expect(names.filter((name, place) => names.indexOf(name) !== place)).toEqual([]);
  });
});

test.each([
  [{}, 'a is missing'],
  [{ a: '<b>{nom}</b>' }, 'a has [nom,<b>], not [name,<b>]'],
  [{ a: '{name}' }, 'a has [name], not [name,<b>]'],
  [{ a: '<b>{name}</b>', b: 'Mot' }, 'b is not in English'],
])('a translation such as %j is caught', (messages, fault) => {
  expect(mismatches(messages, { a: '<b>{name}</b>' })).toEqual([fault]);
});

test.each([
  [['fr-CA', 'en'], 'fr'],
  [['ja', 'es-419', 'de'], 'es'],
  [['DE_at'], 'de'],
  [['en-US', 'fr'], 'en'],
  [['pt-BR'], 'en'],
  [[], 'en'],
])('a system that wants %j gets %s', (wanted, tag) => {
  expect(firstSpoken(wanted)).toBe(tag);
});
