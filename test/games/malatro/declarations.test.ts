import fs from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { COMBINATIONS } from '../../../shared/games/malatro/pieces.ts';
import { say } from '../../../shared/words/index.ts';
import { TABLES } from './rules-page.ts';
import { BOSSES, DECK_CHANGES, JOKERS, selling } from './tables.ts';

const page = fs.readFileSync(new URL('../../../docs/rules/malatro.md', import.meta.url), 'utf8');

const cellsOf = (line) =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());

const tablesOnPage = page
  .split('\n\n')
  .filter((block) => block.startsWith('|'))
  .map((block) => block.trim().split('\n').toSpliced(1, 1).map(cellsOf));

test.each(Object.entries(TABLES))('the rules page agrees with the declarations: %s', (_, table) => {
  expect(tablesOnPage.find(([headings]) => headings.join() === table[0].join())).toEqual(table);
});

test('everything has a name of its own, and art of its own that exists', () => {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const { run } = malatro.view(selling(COMBINATIONS.map((id) => ({ kind: 'level', id }))));
  const things = [
    ...JOKERS,
    ...BOSSES,
    ...DECK_CHANGES,
    ...run.shop.offers,
    ...Object.values(run.enhancements),
  ];

  expect(things.filter(({ art }) => !icons[art.replace('game-icons:', '')])).toEqual([]);
  expect(new Set(things.map(({ art }) => art)).size).toBe(things.length);
  expect(new Set(things.map(({ name }) => say(name))).size).toBe(things.length);
});
