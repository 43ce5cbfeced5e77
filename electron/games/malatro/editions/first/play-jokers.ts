// Jokers that look at the play as a whole.
import { ENHANCED } from '../../pieces/card-kinds.ts';
import { familyOf } from '../../pieces/joker.ts';
import { always, forEvery, forHolding, ifIncludes, upTo, when } from '../../pieces/powers.ts';
import type { Play } from '../../scoring/gains.ts';

export const enhancedCards = (play: Play) => play.deck.filter(ENHANCED.has).length;

const flat = familyOf('flat');
const byCombination = familyOf('combination');
const multiplying = familyOf('multiplying');

export const PLAY_JOKERS = [
  flat('apprentice', 'common', 'game-icons:jester-hat', always({ mult: 5 })),
  flat('strongman', 'common', 'game-icons:biceps', always({ chips: 60 })),
  flat('gambler', 'common', 'game-icons:rolling-dices', always({ mult: 24, odds: 3 })),
  flat(
    'ringleader',
    'common',
    'game-icons:ringmaster',
    forHolding('power.each-joker', (play) => play.jokerCount, { mult: 2 }),
  ),
  flat(
    'stoic',
    'common',
    'game-icons:meditation',
    forHolding('power.each-discard', (play) => play.discardsLeft, { chips: 35 }),
  ),
  flat(
    'curator',
    'uncommon',
    'game-icons:amphora',
    forHolding('power.each-enhanced', enhancedCards, { mult: 2 }),
  ),

  byCombination('matchmaker', 'common', 'game-icons:lovers', ifIncludes('pair', { mult: 8 })),
  byCombination(
    'square-dancer',
    'common',
    'game-icons:banjo',
    ifIncludes('two-pair', { chips: 50, mult: 5 }),
  ),
  byCombination(
    'sea-king',
    'common',
    'game-icons:trident',
    ifIncludes('three-of-a-kind', { mult: 14 }),
  ),
  byCombination('steeplejack', 'common', 'game-icons:ladder', ifIncludes('straight', { mult: 14 })),
  byCombination(
    'painter',
    'common',
    'game-icons:palette',
    ifIncludes('flush', { chips: 40, mult: 6 }),
  ),
  byCombination('hermit-crab', 'common', 'game-icons:crab', upTo(3, { mult: 16 })),
  byCombination(
    'professor',
    'uncommon',
    'game-icons:diploma',
    forEvery('power.each-level', (play) => play.level, { chips: 10, mult: 2 }),
  ),

  multiplying('twins', 'uncommon', 'game-icons:gemini', ifIncludes('pair', { times: 2 })),
  multiplying(
    'hydra',
    'uncommon',
    'game-icons:hydra',
    ifIncludes('three-of-a-kind', { times: 2.5 }),
  ),
  multiplying(
    'mountaineer',
    'uncommon',
    'game-icons:mountaintop',
    ifIncludes('straight', { times: 2.5 }),
  ),
  multiplying('surfer', 'uncommon', 'game-icons:waves', ifIncludes('flush', { times: 2 })),
  multiplying(
    'early-bird',
    'uncommon',
    'game-icons:rooster',
    when('power.if-first', (play) => play.isFirst, { times: 2.5 }),
  ),
  multiplying(
    'daredevil',
    'uncommon',
    'game-icons:tightrope',
    when('power.if-last', (play) => play.isLast, { times: 3 }),
  ),
  multiplying(
    'clockmaker',
    'uncommon',
    'game-icons:clockwork',
    when('power.if-repeated', (play) => play.isRepeat, { times: 2 }),
  ),
  multiplying('coin-tosser', 'uncommon', 'game-icons:coinflip', always({ times: 2, odds: 2 })),
  multiplying('maestro', 'rare', 'game-icons:violin', always({ times: 2 })),
];
