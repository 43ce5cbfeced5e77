import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../electron/games/index.ts';
import { readTyped } from '../../electron/play/typing.ts';
import { useLanguage } from '../../shared/words/index.ts';
import { LANGUAGE_TAGS } from '../../shared/words/languages.ts';
import { inRound } from '../games/malatro/second/runs.ts';
import { facesOf, holding, selling } from '../games/malatro/tables.ts';
import { positionAt } from '../games/mille-bornes/positions.ts';
import { commonMeaning } from './typed.ts';

const WARES = [
  { kind: 'joker', id: 'twins' },
  { kind: 'level', id: 'straight-flush' },
  { kind: 'level', id: 'flush' },
  { kind: 'change', id: 'torch', cards: facesOf('AS KH 4D') },
];

const dealt = (game, options) => [game, rulesOf(game).start(options, 1)];

const TABLES = {
  sevens: dealt('mickey-mantle', { computers: 3 }),
  road: dealt('mille-bornes', { rules: 'jamb' }),
  classic: dealt('malatro', { mode: 'classic' }),
  round: ['malatro', holding('AS QH 2D 7C KD JS')],
  charms: ['malatro', inRound('AD AD KS:anchored', { charms: 'torch' })],
  shop: ['malatro', selling(WARES, ['greedy', 'twins'])],
};

/** The move, the selection or the code of the refusal. */
async function read(tag, table, text) {
  await useLanguage(tag);
  const [game, state] = TABLES[table];
  const reading = readTyped(game, rulesOf(game).view(state, 0), { text, selection: [] });
  return reading.move ?? reading.selection ?? reading.refusal.code;
}

test.each([
  ['fr', 'sevens', 'Jouer la dame de cœur', 'QH'],
  ['fr', 'sevens', 'l’as de trefle', 'AC'],
  ['fr', 'sevens', 'V♠', 'JS'],
  ['fr', 'sevens', 'RC', 'unknown-move'],
  ['de', 'sevens', 'Pik As', 'AS'],
  ['fr', 'sevens', 'le', 'unknown-move'],
  ['fr', 'sevens', 'dame', 'unknown-move'],
  ['fr', 'road', 'défausser la crevaison', 'discard flat-tire'],
  ['fr', 'road', '100 bornes', 'play 100'],
  ['fr', 'round', 'as de pique et D♥', [0, 1]],
  ['fr', 'round', 'jouer AS KD', 'play 0 4'],
  ['fr', 'round', 'jouer 0, 2', 'play 0 2'],
  ['fr', 'classic', 'ajouter cupide', 'add greedy'],
  ['fr', 'shop', 'acheter couleur', 'buy 2'],
  ['fr', 'shop', 'acheter quinte', 'invalid-offer'],
  ['fr', 'shop', 'acheter torche roi de coeur', 'buy 3 1'],
  ['fr', 'shop', 'vendre jum', 'sell 1'],
  ['fr', 'shop', 'sell jumeaux', 'sell 1'],
  ['de', 'sevens', 'Herzdame', 'QH'],
  ['de', 'sevens', 'pik koenig spielen', 'KS'],
  ['de', 'sevens', 'Kreuz 10', '10C'],
  ['de', 'road', 'Reifenpanne abwerfen', 'discard flat-tire'],
  ['de', 'road', 'wirf Stopp ab', 'discard stop'],
  ['de', 'round', 'Pik-Bube und Kreuz 7 abwerfen', 'discard 3 5'],
  ['de', 'round', 'ab', 'unknown-move'],
  ['de', 'shop', 'Flush kaufen', 'buy 2'],
  ['de', 'shop', 'STRASSE kaufen', 'invalid-offer'],
  ['de', 'shop', 'Zwilling nach links schieben', 'move 1 0'],
  ['es', 'sevens', '¡reina de corazones!', 'QH'],
  ['es', 'road', 'descartar pinchazo', 'discard flat-tire'],
  ['es', 'round', 'jugar as de picas y 2 de diamantes', 'play 0 2'],
  ['es', 'shop', 'comprar color', 'buy 2'],
  ['es', 'shop', 'comprar escalera de color', 'buy 1'],
  ['en', 'sevens', 'dame de coeur', 'unknown-move'],
])('in %s, at the %s, "%s" is %j', async (tag, table, text, meaning) => {
  expect(await read(tag, table, text)).toEqual(meaning);
});

describe.each(LANGUAGE_TAGS)('in %s, a sign that would be dropped', (tag) => {
  test.each([
    ...['-7C', ' - 7C', '--7C', '−7C', '－７Ｃ', '\u200b-7C', '"-7C"', '-♣7', '-Kreuz 7', '-r'],
    ...['play -7C', 'AS -KH', 'AS,-KH', '-100', 'd -25', 'stop on -1', 'jouer -1'],
    ...['2.5', '.25', '1.00', 'jouer 1.5', 'jouer 0-2', 'spiele 0 – 2'],
  ])('is refused in %j', async (text) => {
    await useLanguage(tag);
    expect(commonMeaning(text)).toEqual({ by: 'table', code: 'stray-sign' });
  });

  test.each(['7-c', 'flat-tire', 'd-25', 'AS - KH', 'Herz-10', 'play 0,2', '7c.8d', '100.'])(
    'is not seen in %j',
    async (text) => {
      await useLanguage(tag);
      expect(commonMeaning(text)).toBeNull();
    },
  );
});

test.each(['2,5', '2 5', '1,00', '2 00 miles'])('%j is no distance', async (text) => {
  expect(await read('en', 'road', text)).toBe('unknown-move');
});

test('a minus sign is not lost when a car is named', async () => {
  await useLanguage('en');
  const view = rulesOf('mille-bornes').view(positionAt({ rules: 'jamb', players: 3 }, {}), 0);
  const typed = (text) => readTyped('mille-bornes', view, { text, selection: [] });
  expect(typed('flat-tire on green').move).toBe('play flat-tire on 2');
  for (const text of ['stop on -1', '-stop on green'])
    expect(typed(text).reply.refusal.code).toBe('stray-sign');
});

test.each([
  ['en', 'round', 'play AS AS', 'named-too-often'],
  ['en', 'round', 'AS KD AS', 'named-too-often'],
  ['en', 'round', 'd 7c, seven of clubs', 'named-too-often'],
  ['fr', 'round', 'jouer as de pique et A♠', 'named-too-often'],
  ['de', 'round', 'Pik A Pik A abwerfen', 'named-too-often'],
  ['es', 'round', 'jugar as de picas y as de picas', 'named-too-often'],
  ['en', 'shop', 'buy torch KH KH', 'named-too-often'],
  ['en', 'charms', 'use torch KS KS', 'named-too-often'],
  ['en', 'charms', 'KS anchored KS', 'named-too-often'],
  ['en', 'sevens', '7C 7C', 'several-cards'],
  ['en', 'charms', 'play AD AD', 'play 0 1'],
  ['de', 'charms', 'Karo A Karo A spielen', 'play 0 1'],
  ['en', 'charms', 'play AD AD AD', 'named-too-often'],
])('a card is named once for each copy: in %s, at the %s, "%s" is %j', async (...row) => {
  const [tag, table, text, meaning] = row;
  expect(await read(tag, table, text)).toEqual(meaning);
});

describe.each(LANGUAGE_TAGS)('in %s, English notation keeps its meaning', (tag) => {
  test.each([
    ['sevens', '7C', '7C'],
    ['sevens', 'as', 'AS'],
    ['sevens', 'KD', 'KD'],
    ['sevens', 'd7', '7D'],
    ['road', 'red', 'play stop'],
    ['round', 'd 2', 'two-readings'],
    ['round', 'd as qh', 'discard 0 1'],
    ['shop', 'buy twins', 'buy 0'],
  ])('at the %s, "%s" is %j', async (table, text, meaning) => {
    expect(await read(tag, table, text)).toEqual(meaning);
  });

  test('r is a random card', async () => {
    await useLanguage(tag);
    expect(commonMeaning('r')).toEqual({ type: 'random' });
  });
});
