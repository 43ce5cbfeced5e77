// Jokers that bend a rule: what makes a combination, what scores, or how a round or a shop goes.

import { ANY_CARD, ENHANCED } from '../../pieces/card-kinds.ts';
import { familyOf } from '../../pieces/joker.ts';
import {
  always,
  both,
  brings,
  countsAs,
  eachCounting,
  eachHeld,
  heldChips,
  ifIncludes,
  joinsAnyFlush,
  savesDiscards,
  when,
} from '../../pieces/powers.ts';
import { grants, stocks, term } from '../../pieces/rule.ts';

const rule = familyOf('rule');

export const SHAPERS = [
  rule(
    'usurper',
    'uncommon',
    'game-icons:heart-wings',
    both(joinsAnyFlush('H'), ifIncludes('flush', { chips: 30 })),
  ),
  rule(
    'estate-agent',
    'uncommon',
    'game-icons:house-keys',
    both(countsAs('two-pair', 'full-house'), ifIncludes('full-house', { mult: 6 })),
  ),
  rule(
    'counterfeiter',
    'uncommon',
    'game-icons:banknote',
    both(
      countsAs('three-of-a-kind', 'four-of-a-kind'),
      ifIncludes('four-of-a-kind', { chips: 30 }),
    ),
  ),
  rule(
    'narcissus',
    'common',
    'game-icons:daisy',
    both(countsAs('high-card', 'pair'), ifIncludes('pair', { chips: 50 })),
  ),
  rule(
    'ferryman',
    'uncommon',
    'game-icons:canoe',
    both(countsAs('straight', 'flush'), ifIncludes('flush', { mult: 10 })),
  ),
  rule('backbencher', 'common', 'game-icons:park-bench', heldChips(3)),
];

export const PARDONERS = [
  rule(
    'advocate',
    'common',
    'game-icons:injustice',
    both(brings(grants('pardon')), eachCounting(ANY_CARD, { mult: 2 })),
  ),
  rule(
    'lamplighter',
    'common',
    'game-icons:street-light',
    both(brings(grants('sight')), eachHeld(ANY_CARD, { chips: 5, mult: 2 })),
  ),
];

export const SWITCHBOARD = rule(
  'switchboard',
  'uncommon',
  'game-icons:rotary-phone',
  both(brings(grants('held-enhancements')), eachHeld(ENHANCED, { mult: 5 })),
);

export const PACESETTERS = [
  rule(
    'showman',
    'uncommon',
    'game-icons:light-projector',
    both(
      brings(grants('first-and-last')),
      when('power.if-last', ({ isLast }) => isLast, { mult: 10 }),
    ),
  ),
  rule('bookkeeper', 'rare', 'game-icons:archive-register', brings(grants('head-start'))),
  rule('camel', 'common', 'game-icons:camel', both(savesDiscards(4), always({ chips: 40 }))),
  rule(
    'tourist',
    'common',
    'game-icons:photo-camera',
    both(brings(grants('shop-on-skip')), always({ mult: 7 })),
  ),
];

export const SHOPPERS = [
  rule('rag-and-bone', 'common', 'game-icons:old-wagon', brings(term('discardFee', -2))),
  rule('regular', 'rare', 'game-icons:beer-stein', brings(grants('free-purchase'))),
  rule(
    'fence',
    'common',
    'game-icons:robber-hand',
    both(brings(grants('full-price')), always({ chips: 45 })),
  ),
  rule(
    'headhunter',
    'uncommon',
    'game-icons:binoculars',
    both(brings(stocks('finer')), always({ times: 1.25 })),
  ),
  rule(
    'lobbyist',
    'common',
    'game-icons:briefcase',
    both(brings(grants('more-permits')), always({ mult: 7 })),
  ),
];
