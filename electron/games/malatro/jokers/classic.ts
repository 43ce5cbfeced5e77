import { COURT, ofRank, ofSuit } from '../scoring/card-kinds.ts';
import { eachCounting, familyOf, ifIncludes } from './joker.ts';

const byCard = familyOf('suit-or-rank');
const byCombination = familyOf('combination');

/** The four to choose from in Classic. A Run's shop sells them too. */
export const CLASSIC_JOKERS = [
  byCard('Greedy Joker', 'common', 'game-icons:gems', eachCounting(ofSuit('D'), { mult: 3 })),
  byCombination(
    'Devious Joker',
    'common',
    'game-icons:fox',
    ifIncludes('straight', { chips: 100 }),
  ),
  byCard(
    'Even Steven',
    'common',
    'game-icons:scales',
    eachCounting(ofRank('2', '4', '6', '8', '10'), { mult: 4 }),
  ),
  byCard('Scary Face', 'common', 'game-icons:pumpkin-mask', eachCounting(COURT, { chips: 30 })),
];
