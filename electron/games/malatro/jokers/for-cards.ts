// Jokers that react to single cards, played or held.
import { ANY_CARD, COURT, ENHANCED, ofRank, ofSuit, type CardKind } from '../scoring/card-kinds.ts';
import { gainText, type Gain } from '../scoring/effects.ts';
import { eachCounting, familyOf, type Powers } from './joker.ts';

function eachHeld(kind: CardKind, gain: Gain): Powers {
  return {
    text: () => `${gainText(gain)} for each ${kind.noun} that stays in hand`,
    onHeld: (face) => (kind.has(face) ? gain : null),
  };
}

function again(kind: CardKind): Powers {
  return { text: () => `Each counting ${kind.noun} scores again`, repeats: kind.has };
}

const byCard = familyOf('suit-or-rank');
const held = familyOf('held');
const repeating = familyOf('repeating');

export const CARD_JOKERS = [
  byCard('Sweetheart', 'common', 'game-icons:rose', eachCounting(ofSuit('H'), { mult: 3 })),
  byCard('Gardener', 'common', 'game-icons:trowel', eachCounting(ofSuit('S'), { chips: 25 })),
  byCard(
    'Forager',
    'common',
    'game-icons:clover',
    eachCounting(ofSuit('C'), { chips: 10, mult: 2 }),
  ),
  byCard(
    'Oddball',
    'common',
    'game-icons:unicycle',
    eachCounting(ofRank('3', '5', '7', '9'), { chips: 15, mult: 2 }),
  ),
  byCard(
    'Aviator',
    'common',
    'game-icons:biplane',
    eachCounting(ofRank('A'), { chips: 25, mult: 5 }),
  ),
  byCard('Kingmaker', 'rare', 'game-icons:crown', eachCounting(COURT, { times: 1.25 })),

  held('Understudy', 'common', 'game-icons:drama-masks', eachHeld(COURT, { mult: 5 })),
  held('Squirrel', 'common', 'game-icons:squirrel', eachHeld(ANY_CARD, { chips: 15 })),
  held('Conjuror', 'uncommon', 'game-icons:magic-hat', eachHeld(ofRank('A'), { times: 1.5 })),
  held('Night Owl', 'rare', 'game-icons:owl', eachHeld(ofSuit('S'), { times: 1.5 })),

  repeating('Drummer', 'uncommon', 'game-icons:drum', again(ofRank('2', '3', '4', '5', '6'))),
  repeating('Herald', 'uncommon', 'game-icons:trumpet', again(COURT)),
  repeating('Jeweller', 'uncommon', 'game-icons:gem-pendant', again(ENHANCED)),
  repeating('Encore', 'rare', 'game-icons:theater', again(ANY_CARD)),
];
