import { ANY_CARD, COURT, fromTo, ofRank, ofSuit } from '../../pieces/card-kinds.ts';
import { familyOf } from '../../pieces/joker.ts';
import {
  again,
  both,
  colourFlush,
  ifIncludes,
  kickers,
  eachCounting,
  eachHeld,
  flushOf,
  forHolding,
  ifPoor,
  straightSkipping,
  upTo,
  when,
} from '../../pieces/powers.ts';
import { enhancedCards } from '../first/play-jokers.ts';

const flat = familyOf('flat');
const byCard = familyOf('suit-or-rank');
const held = familyOf('held');
const repeating = familyOf('repeating');
const multiplying = familyOf('multiplying');
const rule = familyOf('rule');

/** These take the places of the first edition's. */
export const REVISED_JOKERS = [
  flat(
    'curator',
    'common',
    'game-icons:amphora',
    forHolding('power.each-enhanced', enhancedCards, { chips: 8, mult: 1 }),
  ),
  rule(
    'tailor',
    'uncommon',
    'game-icons:scissors',
    both(flushOf(4), ifIncludes('flush', { mult: 8 })),
  ),
  rule(
    'leapfrog',
    'uncommon',
    'game-icons:leapfrog',
    both(straightSkipping(1), ifIncludes('straight', { chips: 40, mult: 4 })),
  ),
  rule(
    'chameleon',
    'uncommon',
    'game-icons:gecko',
    both(colourFlush, ifIncludes('flush', { times: 1.25 })),
  ),
  rule(
    'host',
    'common',
    'game-icons:party-hat',
    both(kickers, eachCounting(ANY_CARD, { chips: 10 })),
  ),
  repeating(
    'drummer',
    'uncommon',
    'game-icons:drum',
    both(again(fromTo('2', '6')), eachCounting(fromTo('2', '6'), { mult: 2 })),
  ),
  held('conjuror', 'uncommon', 'game-icons:magic-hat', eachHeld(ofRank('A'), { times: 2 })),
  held('understudy', 'common', 'game-icons:drama-masks', eachHeld(COURT, { mult: 8 })),
];

export const OTHER_JOKERS = [
  byCard('lucky-cat', 'uncommon', 'game-icons:cat', eachCounting(ofRank('7', '8'), { times: 1.5 })),
  held('florist', 'common', 'game-icons:flower-pot', eachHeld(ofSuit('H'), { chips: 20, mult: 5 })),
  repeating('lumberjack', 'common', 'game-icons:wood-axe', again(ofSuit('C'))),
  multiplying(
    'desperado',
    'uncommon',
    'game-icons:western-hat',
    when('power.if-no-discards', ({ discardsLeft }) => discardsLeft === 0, { times: 2 }),
  ),
  multiplying('pauper', 'uncommon', 'game-icons:empty-wood-bucket', ifPoor(4, { times: 2.5 })),
  multiplying('duettist', 'uncommon', 'game-icons:microphone', upTo(2, { times: 3.5 })),
  multiplying(
    'recluse',
    'common',
    'game-icons:cave-entrance',
    forHolding('power.each-slot', ({ emptySlots }) => emptySlots, { times: 1.75 }),
  ),
];
