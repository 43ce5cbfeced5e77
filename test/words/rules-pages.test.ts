import fs from 'node:fs';
import { Lexer } from 'marked';
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../shared/games/index.ts';
import { useLanguage } from '../../shared/words/index.ts';
import { LANGUAGE_TAGS } from '../../shared/words/languages.ts';
import { PAGES, refreshed } from '../games/malatro/rules-page.ts';

const pageOf = (name) =>
  fs.readFileSync(new URL(`../../docs/rules/${name}.md`, import.meta.url), 'utf8');

/** Each block's kind, size and pictured cards, and the figures in it that are too large to be words. */
function outlineOf(page) {
  const blocks = Lexer.lex(page.replace(/(<!-- list: \S+) -->\n\n(?:\|.*\n)+/g, '$1 -->\n'));
  return blocks
    .filter(({ type }) => type !== 'space')
    .map(({ type, depth, items, rows, raw }) => {
      const figures = raw.replace(/`.*?`/g, '').replace(/(?<=\d)[,.\u00a0\u202f](?=\d{3})/g, '');
      return [
        `${type} ${depth ?? (items ?? rows)?.length ?? ''}`,
        /^<!-- \w+: \S+/.exec(raw)?.[0],
        [...new Set(figures.match(/\d{2,}/g))].sort(),
      ].join();
    });
}

test.each(PAGES)('$name has every list, as `npm run rules` writes it', async (page) => {
  await useLanguage(page.tag);
  const text = fs.readFileSync(page.file, 'utf8');
  const marked = [...text.matchAll(/<!-- list: (\S+) -->/g)].map(([, name]) => name);
  expect(marked.sort()).toEqual(Object.keys(page.lists()).sort());
  expect(text).toBe(refreshed(text, page.lists()));
});

test('the targets on Malatro’s page rise with every ante, into Endless', async () => {
  await useLanguage('en');
  const { antes, endless } = PAGES.find(({ name }) => name === 'rules/malatro.md').lists();
  const targets = [...antes, ...endless].map(([, small]) => Number(small.replaceAll(',', '')));
  expect(targets.filter((target, place) => target <= targets[place - 1])).toEqual([]);
});

describe.each(LANGUAGE_TAGS.filter((tag) => tag !== 'en'))('in %s', (tag) => {
  test.each(GAME_IDS)('the rules of %s have the parts and figures of the English page', (game) => {
    const [translated, original] = [pageOf(`${tag}/${game}`), pageOf(game)];
    expect(outlineOf(translated)).toEqual(outlineOf(original));
    expect(translated).not.toContain(original.split('\n')[2]);
  });
});
