// A deal number must give the same deal in every release. New shops or bosses are a new edition.
import { expect, test } from 'vitest';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { after, named } from './tables.ts';

const offersIn = (state) =>
  malatro.view(state).run.shop.offers.map(({ id, cards = [] }) => `${id} ${named(cards)}`.trim());

test.each([
  [1, 'AH KD 4S 8D JC 10H 2D 4H 6D 10C 3D JH'],
  [2, '8H 5H 9D 9S QD 6S 4H KH 2S QH 4D 5S'],
  [123_456_789, 'KC 6C AD 8H 2H JD 7S 5D QC KH 9S KS'],
])('Classic deal %i begins %s', (deal, top) => {
  const { pile } = malatro.openView(malatro.start({ mode: 'classic' }, deal));
  expect(named(pile.slice(0, 12))).toBe(top);
});

test('Run 1 has its bosses, its shops and its second deal', () => {
  const start = malatro.start({ mode: 'run', target: 1 }, 1);

  expect(start.bosses.join(' ')).toBe('tollkeeper eclipse glutton curfew fog cynic warden giant');

  const shop = after(start, 'play 0');
  expect(offersIn(shop)).toEqual([
    'oddball',
    'understudy',
    'painter',
    'flush',
    'two-pair',
    'promotion QC QH 8D 5S 4S',
    'gold-leaf AD JD 10D 8S 6H',
  ]);
  const rerolled = after(shop, 'reroll');
  expect(offersIn(rerolled)).toEqual([
    'forager',
    'sweetheart',
    'greedy',
    'pair',
    'flush',
    'spade-dye 10C 9H 8H 4C 3C',
    'gold-leaf AD 10S 6C 3D 2S',
  ]);

  for (const state of [shop, rerolled]) {
    expect(named(after(state, 'begin').hand.map(({ face }) => face))).toBe(
      'AS 5D 3H AC 10C 9H 4H KD',
    );
  }
});
