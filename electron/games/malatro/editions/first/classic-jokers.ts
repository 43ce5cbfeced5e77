import { COURT, ofRank, ofSuit } from '../../pieces/card-kinds.ts';
import { familyOf } from '../../pieces/joker.ts';
import { eachCounting, ifIncludes } from '../../pieces/powers.ts';
import type { Edition } from '../edition.ts';

const byCard = familyOf('suit-or-rank');
const byCombination = familyOf('combination');

/** The four to choose from in Classic. A Run's shop sells them too. */
export const CLASSIC_JOKERS = [
  byCard('greedy', 'common', 'game-icons:gems', eachCounting(ofSuit('D'), { mult: 3 })),
  byCombination('devious', 'common', 'game-icons:fox', ifIncludes('straight', { chips: 100 })),
  byCard(
    'even-steven',
    'common',
    'game-icons:scales',
    eachCounting(ofRank('2', '4', '6', '8', '10'), { mult: 4 }),
  ),
  byCard('scary-face', 'common', 'game-icons:pumpkin-mask', eachCounting(COURT, { chips: 30 })),
];

/** Set by benchmark: see docs/figures.md. */
export const CLASSIC_TARGETS: Edition['classic']['targets'] = {
  '': [690, 670],
  devious: [1200, 1150],
  'even-steven': [2800, 2250],
  greedy: [2050, 1850],
  'scary-face': [1200, 1150],
  'devious even-steven': [4000, 3600],
  'devious greedy': [3000, 2750],
  'devious scary-face': [1600, 1500],
  'even-steven greedy': [3800, 3250],
  'even-steven scary-face': [4700, 3200],
  'greedy scary-face': [3450, 2900],
};
