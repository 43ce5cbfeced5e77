// Jokers that earn money, bend a rule or copy a neighbour.

import { COURT } from '../../pieces/card-kinds.ts';
import { familyOf } from '../../pieces/joker.ts';
import {
  colourFlush,
  copy,
  eachCounting,
  flushOf,
  forSavings,
  gives,
  kickers,
  pays,
  paysForDiscards,
  straightSkipping,
  withWarning,
} from '../../pieces/powers.ts';

const money = familyOf('money');
const rule = familyOf('rule');
const copying = familyOf('copying');

export const RUN_JOKERS = [
  money('landlord', 'common', 'game-icons:house', pays(3)),
  money('penny-pincher', 'common', 'game-icons:piggy-bank', paysForDiscards(2)),
  money('courtier', 'common', 'game-icons:crown-coin', eachCounting(COURT, { money: 1 })),
  money('tycoon', 'uncommon', 'game-icons:top-hat', forSavings(4, { mult: 2 })),

  rule('tailor', 'uncommon', 'game-icons:scissors', withWarning(flushOf(4))),
  rule('leapfrog', 'uncommon', 'game-icons:leapfrog', withWarning(straightSkipping(1))),
  rule('chameleon', 'uncommon', 'game-icons:gecko', withWarning(colourFlush)),
  rule('host', 'common', 'game-icons:party-hat', kickers),
  rule('octopus', 'uncommon', 'game-icons:octopus', gives({ handSize: 2 })),
  rule('sweeper', 'common', 'game-icons:broom', gives({ discards: 2 })),
  rule('timekeeper', 'uncommon', 'game-icons:stopwatch', gives({ plays: 1, discards: 1 })),

  copying('mimic', 'rare', 'game-icons:mirror-mirror', copy(1)),
  copying('shadow', 'rare', 'game-icons:ghost', copy(-1)),
];
