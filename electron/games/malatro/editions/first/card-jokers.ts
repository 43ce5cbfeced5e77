// Jokers that react to single cards, played or held.
import { ANY_CARD, COURT, ENHANCED, ofRank, ofSuit } from '../../pieces/card-kinds.ts';
import { familyOf } from '../../pieces/joker.ts';
import { again, eachCounting, eachHeld } from '../../pieces/powers.ts';

const byCard = familyOf('suit-or-rank');
const held = familyOf('held');
const repeating = familyOf('repeating');

export const CARD_JOKERS = [
  byCard('sweetheart', 'common', 'game-icons:rose', eachCounting(ofSuit('H'), { mult: 3 })),
  byCard('gardener', 'common', 'game-icons:trowel', eachCounting(ofSuit('S'), { chips: 25 })),
  byCard(
    'forager',
    'common',
    'game-icons:clover',
    eachCounting(ofSuit('C'), { chips: 10, mult: 2 }),
  ),
  byCard(
    'oddball',
    'common',
    'game-icons:unicycle',
    eachCounting(ofRank('3', '5', '7', '9'), { chips: 15, mult: 2 }),
  ),
  byCard(
    'aviator',
    'common',
    'game-icons:biplane',
    eachCounting(ofRank('A'), { chips: 25, mult: 5 }),
  ),
  byCard('kingmaker', 'rare', 'game-icons:crown', eachCounting(COURT, { times: 1.25 })),

  held('understudy', 'common', 'game-icons:drama-masks', eachHeld(COURT, { mult: 5 })),
  held('squirrel', 'common', 'game-icons:squirrel', eachHeld(ANY_CARD, { chips: 15 })),
  held('conjuror', 'uncommon', 'game-icons:magic-hat', eachHeld(ofRank('A'), { times: 1.5 })),
  held('night-owl', 'rare', 'game-icons:owl', eachHeld(ofSuit('S'), { times: 1.5 })),

  repeating('drummer', 'uncommon', 'game-icons:drum', again(ofRank('2', '3', '4', '5', '6'))),
  repeating('herald', 'uncommon', 'game-icons:trumpet', again(COURT)),
  repeating('jeweller', 'uncommon', 'game-icons:gem-pendant', again(ENHANCED)),
  repeating('encore', 'rare', 'game-icons:theater', again(ANY_CARD)),
];
