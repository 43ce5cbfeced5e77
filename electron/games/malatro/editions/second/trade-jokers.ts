// Jokers that work with charms, packs, permits, skips, finishes, bosses and the new combinations.
import { DECK } from '../../../../../shared/cards.ts';
import { ENHANCED } from '../../pieces/card-kinds.ts';
import { enhancesAny } from '../../pieces/deck-effect.ts';
import { bringsCharm, finishesAny, raisesLastPlayed } from '../../pieces/effect.ts';
import { familyOf } from '../../pieces/joker.ts';
import {
  always,
  both,
  brings,
  eachCounting,
  forHolding,
  ifIncludes,
  when,
} from '../../pieces/powers.ts';
import { afterEachBlind, afterEachBoss, allOf, term } from '../../pieces/rule.ts';
import type { Play } from '../../scoring/gains.ts';
import { ENHANCEMENTS } from '../first/deck-changes.ts';

const charms = ({ kit }: Play) => kit?.charms.length ?? 0;
const permits = ({ kit }: Play) => kit?.permits.length ?? 0;
const lastingCosts = ({ kit }: Play) => kit?.lasting.length ?? 0;
const finishes = ({ jokers }: Play) => jokers.filter(({ finish }) => finish).length;
const missingCards = ({ deck }: Play) => Math.max(0, DECK.length - deck.length);
const levelsGained = ({ levels }: Play) =>
  Object.values(levels).reduce((sum, level) => sum + level - 1, 0);

const trade = familyOf('trade');

export const TRADE_JOKERS = [
  trade('pedlar', 'common', 'game-icons:swap-bag', brings(afterEachBlind(bringsCharm))),
  trade(
    'shaman',
    'uncommon',
    'game-icons:totem',
    forHolding('power.each-charm', charms, { times: 1.5 }),
  ),
  trade(
    'notary',
    'common',
    'game-icons:wax-seal',
    forHolding('power.each-permit', permits, { chips: 25, mult: 5 }),
  ),
  trade(
    'truant',
    'common',
    'game-icons:slingshot',
    brings(allOf(term('skipPay', 8), term('reward', 2))),
  ),
  trade(
    'connoisseur',
    'uncommon',
    'game-icons:wine-glass',
    forHolding('power.each-finish', finishes, { times: 1.5 }),
  ),
  trade(
    'martyr',
    'uncommon',
    'game-icons:crown-of-thorns',
    forHolding('power.each-cost', lastingCosts, { times: 1.5 }),
  ),
  trade(
    'porter',
    'common',
    'game-icons:hand-truck',
    brings(allOf(term('packChoices', 2), term('discount', 25))),
  ),
  trade('tutor', 'rare', 'game-icons:teacher', brings(afterEachBlind(raisesLastPlayed(1)))),
  trade(
    'blacksmith',
    'common',
    'game-icons:blacksmith',
    both(always({ chips: 40 }), brings(afterEachBlind(enhancesAny(ENHANCEMENTS.crystal)))),
  ),
  trade(
    'glassblower',
    'common',
    'game-icons:glass-ball',
    eachCounting(ENHANCED, { chips: 20, mult: 5 }),
  ),
  trade(
    'giant-killer',
    'common',
    'game-icons:sling',
    when('power.if-boss', ({ isBoss }) => isBoss, { times: 2.5 }),
  ),
  trade(
    'quartermaster',
    'uncommon',
    'game-icons:barrel',
    ifIncludes('four-of-a-kind', { chips: 60, times: 4 }),
  ),
  trade(
    'decorator',
    'common',
    'game-icons:paint-roller',
    ifIncludes('full-house', { chips: 70, mult: 12 }),
  ),
  trade(
    'whittler',
    'common',
    'game-icons:bowie-knife',
    forHolding('power.each-missing', missingCards, { chips: 10, mult: 2 }),
  ),
  trade(
    'polymath',
    'uncommon',
    'game-icons:brain',
    forHolding('power.each-study', levelsGained, { chips: 4, mult: 1 }),
  ),
  trade('french-polisher', 'uncommon', 'game-icons:sparkles', brings(afterEachBoss(finishesAny))),
];
