import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { combinationsIn } from '../../../electron/games/malatro/editions/index.ts';
import { madeBy, PLAIN_SHAPES } from '../../../electron/games/malatro/scoring/combinations.ts';
import { combinationAt } from '../../../electron/games/malatro/scoring/levels.ts';
import { cardLabel } from '../../../renderer/words/cards.ts';
import { say } from '../../../shared/words/index.ts';
import { classic, eventOf, figures, scored, STARTING_DECK } from './tables.ts';

const IN_FIRST = combinationsIn({ edition: 1 });

// The figures were computed with EFHIII/balatro-calculator (MIT licence), commit b16acc6.
const { cases } = JSON.parse(
  fs.readFileSync(new URL('../../fixtures/malatro-scores.json', import.meta.url), 'utf8'),
);

test.each([
  ['kickersOn', true],
  ['kickersOff', false],
])('all 200 cases of the calculator agree: %s', (setting, kickers) => {
  expect(cases).toHaveLength(200);
  for (const { cards, jokers, combination, [setting]: expected } of cases) {
    const state = classic(cards.join(' '), { kickers }, jokers);
    const event = eventOf(state, `play ${[...cards.keys()].join(' ')}`, 'scored');
    expect(event, `${cards} with ${jokers}`).toMatchObject({ combination, ...expected });
  }
});

test('the 2,598,960 five-card hands fall into the known counts', { timeout: 300_000 }, () => {
  const counts = Object.fromEntries(IN_FIRST.map((combination) => [combination, 0]));
  const extend = (hand, from) => {
    if (hand.length === 5) counts[madeBy(hand, PLAIN_SHAPES)[0].combination]++;
    else for (let next = from; next < 52; next++) extend([...hand, STARTING_DECK[next]], next + 1);
  };
  extend([], 0);
  expect(counts).toEqual({
    'straight-flush': 40,
    'four-of-a-kind': 624,
    'full-house': 3744,
    flush: 5108,
    straight: 10_200,
    'three-of-a-kind': 54_912,
    'two-pair': 123_552,
    pair: 1_098_240,
    'high-card': 1_302_540,
  });
});

test.each([
  ['10S JD', 'high-card', '15 x 1', [1]],
  ['10S JD QH KC', 'high-card', '15 x 1', [3]],
  ['QS KD AH 2C 3C', 'high-card', '16 x 1', [2]],
  ['2H 5H 7H 9H', 'high-card', '14 x 1', [3]],
  ['9S 9D 9H 9C', 'four-of-a-kind', '96 x 7', [0, 1, 2, 3]],
  ['9S 9D 9H 9C 9C', 'four-of-a-kind', '105 x 7', [0, 1, 2, 3, 4]],
  ['9H 9H 9H 2H 2H', 'full-house', '71 x 4', [0, 1, 2, 3, 4]],
  ['9H 9H 4H 2H 2H', 'flush', '61 x 4', [0, 1, 2, 3, 4]],
])('without kickers, %s is %s for %s', (cards, combination, expected, counting) => {
  const event = scored(cards);
  expect(event).toMatchObject({ combination, counting });
  expect(figures(event)).toBe(expected);
});

test('every combination has its values at level 3', () => {
  expect(IN_FIRST.map((id) => figures(combinationAt({ edition: 1 }, id, 3)))).toEqual([
    '25 x 3',
    '40 x 4',
    '60 x 4',
    '70 x 7',
    '90 x 10',
    '65 x 8',
    '90 x 8',
    '120 x 13',
    '180 x 16',
  ]);
});

describe('the order of scoring', () => {
  test('is the base, cards from high to low, held cards, jokers and then the boss', () => {
    const { steps, score } = scored(
      '4D KS 4C KD | QH:anchored',
      ['maestro', 'greedy', 'apprentice'],
      { bossId: 'glutton' },
    );
    const nameOf = ({ name, card }) => (name ? say(name) : card && cardLabel(card.face.card));
    expect(
      steps.map((step) => `${step.source} ${nameOf(step) ?? 'values'}: ${figures(step)}`),
    ).toEqual([
      'base values: 20 x 2',
      'card K♦: 30 x 2',
      'joker Greedy Joker: 30 x 5',
      'card K♠: 40 x 5',
      'card 4♣: 44 x 5',
      'card 4♦: 48 x 5',
      'joker Greedy Joker: 48 x 8',
      'held Q♥: 48 x 12',
      'joker Maestro: 48 x 24',
      'joker Apprentice: 48 x 29',
      'boss The Glutton: 48 x 14.5',
    ]);
    expect(score).toBe(696);
    expect(steps[2]).toMatchObject({ card: { id: 3 }, slot: 1, effect: { mult: 3 } });
  });

  test('does not depend on the order of the hand', () => {
    expect(figures(scored('7H:crystal 7H:fiery'))).toBe(figures(scored('7H:fiery 7H:crystal')));
  });

  test('a repeat fires nothing for a card that does not count', () => {
    expect(figures(scored('3S 3C 4D', ['drummer', 'greedy']))).toBe('22 x 2');
  });

  test('a fraction of a point is dropped', () => {
    expect(scored('2S:crystal').score).toBe(10);
  });
});

test.each([
  ['5S:heavy', '50 x 1'],
  ['5S:fiery', '10 x 6'],
  ['5S:crystal', '10 x 1.5'],
  ['5S:anchored', '10 x 1'],
  ['5S | 2C:anchored 3C:fiery', '10 x 1.5'],
  ['5S 2C:heavy', '10 x 1'],
  ['5S:wild 2H 7H 9H JH', '68 x 4'],
])('with enhancements, %s is %s', (cards, expected) => {
  expect(figures(scored(cards))).toBe(expected);
});
