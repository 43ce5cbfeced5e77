import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { FIRST_EDITION } from '../../../electron/games/malatro/editions/first/index.ts';
import { EDITIONS } from '../../../electron/games/malatro/editions/index.ts';
import { DECKS, NEWEST_EDITION, STAKES } from '../../../shared/games/malatro/info.ts';
import { say } from '../../../shared/words/index.ts';
import { phrase } from '../../../shared/words/messages.ts';

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

const all = (pieces) => [...pieces.values()];
const repeatsIn = (items) => items.filter((item, place) => items.indexOf(item) !== place);

test('a new Run is played with the last edition', () => {
  expect(NEWEST_EDITION).toBe(Math.max(...EDITIONS.keys()));
});

test.each([...EDITIONS])('each piece of edition %i has its own name and real art', (_, edition) => {
  const { jokers, bosses, deckChanges, enhancements, combinations, parts } = edition;
  const kinds = [
    'finishes',
    'charms',
    'packs',
    'permits',
    'rewards',
    'decks',
    'stakes',
    'sets',
    'challenges',
  ];
  const things = [
    ...[jokers, bosses, deckChanges, ...kinds.map((kind) => parts?.[kind] ?? [])].flatMap(all),
    ...Object.values(enhancements),
    ...Object.entries(combinations).map(([id, { art }]) => ({
      art,
      name: phrase(`combination.${id}`),
    })),
  ];

  expect(things.filter(({ art }) => !icons[art.replace('game-icons:', '')])).toEqual([]);
  expect(repeatsIn(things.map(({ art }) => art))).toEqual([]);
  expect(repeatsIn(things.map(({ name }) => say(name)))).toEqual([]);
});

describe('the newest edition', () => {
  const { jokers, bosses, combinations, parts } = EDITIONS.get(NEWEST_EDITION);
  const newJokers = all(jokers).filter(({ id }) => !FIRST_EDITION.jokers.has(id));
  const latest = newJokers.filter(({ id }) => !EDITIONS.get(2).jokers.has(id));
  const finishes = all(parts.finishes);
  const grows = ({ growth, startingCount }) => growth && !startingCount;

  test.each([
    [160, 'jokers', all(jokers)],
    [15, 'latest jokers that bend a rule', latest.filter(({ family }) => family === 'rule')],
    [15, 'latest jokers of an engine', latest.filter(({ family }) => family === 'engine')],
    [5, 'legendary jokers', latest.filter(({ rarity }) => rarity === 'legendary')],
    [8, 'sets', all(parts.sets)],
    [20, 'challenges', all(parts.challenges)],
    [20, 'new drawbacks', newJokers.filter(({ family, rule }) => family === 'bargain' && rule)],
    [15, 'new jokers that grow', newJokers.filter(grows)],
    [15, 'jokers that work with its parts', newJokers.filter(({ family }) => family === 'trade')],
    [4, 'finishes', finishes],
    [1, 'finishes that take no slot', finishes.filter(({ extras }) => extras?.jokerSlots)],
    [30, 'charms', all(parts.charms)],
    [8, 'charms with a lasting cost', all(parts.charms).filter(({ cost }) => cost)],
    [4, 'kinds of pack', [...new Set(all(parts.packs).map(({ holds }) => holds))]],
    [16, 'permits', all(parts.permits)],
    [12, 'rewards', all(parts.rewards)],
    [24, 'bosses', all(bosses)],
    [4, 'bosses for the last ante', all(bosses).filter(({ fromAnte }) => fromAnte === 8)],
    [12, 'decks', all(parts.decks)],
    [8, 'stakes', parts.stakes],
    [12, 'combinations', Object.keys(combinations)],
  ])('has %i or more %s', (floor, _, pieces) => {
    expect(pieces.length).toBeGreaterThanOrEqual(floor);
  });

  test('has no two jokers that differ only in a number', () => {
    const withoutNumbers = ({ text, startingCount = 0 }) =>
      say(text(startingCount)).replace(/\d+([.,]\d+)*/g, 'N');
    expect(repeatsIn(all(jokers).map(withoutNumbers))).toEqual([]);
  });

  test('has the decks and stakes that the options name', () => {
    expect([...parts.decks.keys()]).toEqual(DECKS);
    expect(parts.stakes.map(({ id }) => Number(id))).toEqual(STAKES);
  });
});
