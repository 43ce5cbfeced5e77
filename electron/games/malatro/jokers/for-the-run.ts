// Jokers that earn money, bend a rule or copy a neighbour.
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { COURT } from '../scoring/card-kinds.ts';
import { extrasText, type Extras, type Gain } from '../scoring/effects.ts';
import { eachCounting, familyOf, forEvery, type Powers } from './joker.ts';

function pays(amount: number): Powers {
  return { text: () => `$${amount} when a blind is beaten`, income: () => amount };
}

function paysForEach(
  noun: string,
  howMany: (position: Position) => number,
  amount: number,
): Powers {
  return {
    text: () => `$${amount} for each ${noun} when a blind is beaten`,
    income: (position) => amount * howMany(position),
  };
}

const forSavings = (sum: number, gain: Gain) =>
  forEvery(`$${sum} you hold`, (play) => Math.floor(play.money / sum), gain);

const gives = (extras: Extras): Powers => ({
  text: () => `${extrasText(extras)} each round`,
  extras,
});

const flushOf = (flushSize: number): Powers => ({
  text: () => `${flushSize} cards of a suit make a flush`,
  bends: { flushSize },
});

const straightSkipping = (ranks: number): Powers => ({
  text: () => `A straight may skip ${ranks} rank between any two cards, as in 3 5 6 8 10`,
  bends: { straightStep: ranks + 1 },
});

const copy = (copies: 1 | -1): Powers => ({
  text: () => `Scores as the joker to its ${copies > 0 ? 'right' : 'left'} does`,
  copies,
});

const money = familyOf('money');
const rule = familyOf('rule');
const copying = familyOf('copying');

export const RUN_JOKERS = [
  money('Landlord', 'common', 'game-icons:house', pays(3)),
  money(
    'Penny Pincher',
    'common',
    'game-icons:piggy-bank',
    paysForEach('discard left', (position) => position.discardsLeft, 2),
  ),
  money('Courtier', 'common', 'game-icons:crown-coin', eachCounting(COURT, { money: 1 })),
  money('Tycoon', 'uncommon', 'game-icons:top-hat', forSavings(4, { mult: 2 })),

  rule('Tailor', 'uncommon', 'game-icons:scissors', flushOf(4)),
  rule('Leapfrog', 'uncommon', 'game-icons:leapfrog', straightSkipping(1)),
  rule('Chameleon', 'uncommon', 'game-icons:gecko', {
    text: () => 'Any cards of one colour make a flush',
    bends: {
      flushSuits: [
        ['C', 'S'],
        ['D', 'H'],
      ],
    },
  }),
  rule('Host', 'common', 'game-icons:party-hat', {
    text: () => 'Every played card counts',
    bends: { kickers: true },
  }),
  rule('Octopus', 'uncommon', 'game-icons:octopus', gives({ handSize: 2 })),
  rule('Sweeper', 'common', 'game-icons:broom', gives({ discards: 2 })),
  rule('Timekeeper', 'uncommon', 'game-icons:stopwatch', gives({ plays: 1, discards: 1 })),

  copying('Mimic', 'rare', 'game-icons:mirror-mirror', copy(1)),
  copying('Shadow', 'rare', 'game-icons:ghost', copy(-1)),
];
