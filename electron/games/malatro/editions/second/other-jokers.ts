import { ofRank, ofSuit } from '../../pieces/card-kinds.ts';
import { familyOf } from '../../pieces/joker.ts';
import {
  again,
  colourFlush,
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
    'uncommon',
    'game-icons:amphora',
    forHolding('power.each-enhanced', enhancedCards, { mult: 1 }),
  ),
  rule('tailor', 'uncommon', 'game-icons:scissors', flushOf(4)),
  rule('leapfrog', 'uncommon', 'game-icons:leapfrog', straightSkipping(1)),
  rule('chameleon', 'uncommon', 'game-icons:gecko', colourFlush),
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
    forHolding('power.each-slot', ({ emptySlots }) => emptySlots, { times: 1.5 }),
  ),
];
