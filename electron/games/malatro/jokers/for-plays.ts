// Jokers that look at the play as a whole.
import { ENHANCED } from '../scoring/card-kinds.ts';
import type { Gain, Play } from '../scoring/effects.ts';
import { always, familyOf, forEvery, ifIncludes, when } from './joker.ts';

const upTo = (size: number, gain: Gain) =>
  when(`if ${size} cards or fewer are played`, (play) => play.size <= size, gain);

const enhancedCards = (play: Play) => play.deck.filter(ENHANCED.has).length;

const flat = familyOf('flat');
const byCombination = familyOf('combination');
const multiplying = familyOf('multiplying');

export const PLAY_JOKERS = [
  flat('Apprentice', 'common', 'game-icons:jester-hat', always({ mult: 5 })),
  flat('Strongman', 'common', 'game-icons:biceps', always({ chips: 60 })),
  flat('Gambler', 'common', 'game-icons:rolling-dices', always({ mult: 24, odds: 3 })),
  flat(
    'Ringleader',
    'common',
    'game-icons:ringmaster',
    forEvery('joker you own', (play) => play.jokerCount, { mult: 2 }),
  ),
  flat(
    'Stoic',
    'common',
    'game-icons:meditation',
    forEvery('discard left', (play) => play.discardsLeft, { chips: 35 }),
  ),
  flat(
    'Curator',
    'uncommon',
    'game-icons:amphora',
    forEvery('enhanced card in your deck', enhancedCards, { mult: 2 }),
  ),

  byCombination('Matchmaker', 'common', 'game-icons:lovers', ifIncludes('pair', { mult: 8 })),
  byCombination(
    'Square Dancer',
    'common',
    'game-icons:banjo',
    ifIncludes('two-pair', { chips: 50, mult: 5 }),
  ),
  byCombination(
    'Sea King',
    'common',
    'game-icons:trident',
    ifIncludes('three-of-a-kind', { mult: 14 }),
  ),
  byCombination('Steeplejack', 'common', 'game-icons:ladder', ifIncludes('straight', { mult: 14 })),
  byCombination(
    'Painter',
    'common',
    'game-icons:palette',
    ifIncludes('flush', { chips: 40, mult: 6 }),
  ),
  byCombination('Hermit Crab', 'common', 'game-icons:crab', upTo(3, { mult: 16 })),
  byCombination(
    'Professor',
    'uncommon',
    'game-icons:diploma',
    forEvery('level of the combination played', (play) => play.level, { chips: 10, mult: 2 }),
  ),

  multiplying('Twins', 'uncommon', 'game-icons:gemini', ifIncludes('pair', { times: 2 })),
  multiplying(
    'Hydra',
    'uncommon',
    'game-icons:hydra',
    ifIncludes('three-of-a-kind', { times: 2.5 }),
  ),
  multiplying(
    'Mountaineer',
    'uncommon',
    'game-icons:mountaintop',
    ifIncludes('straight', { times: 2.5 }),
  ),
  multiplying('Surfer', 'uncommon', 'game-icons:waves', ifIncludes('flush', { times: 2 })),
  multiplying(
    'Early Bird',
    'uncommon',
    'game-icons:rooster',
    when('on the first play of a round', (play) => play.isFirst, { times: 2.5 }),
  ),
  multiplying(
    'Daredevil',
    'uncommon',
    'game-icons:tightrope',
    when('on your last play', (play) => play.isLast, { times: 3 }),
  ),
  multiplying(
    'Clockmaker',
    'uncommon',
    'game-icons:clockwork',
    when('if the combination was already played this round', (play) => play.isRepeat, {
      times: 2,
    }),
  ),
  multiplying('Coin Tosser', 'uncommon', 'game-icons:coinflip', always({ times: 2, odds: 2 })),
  multiplying('Maestro', 'rare', 'game-icons:violin', always({ times: 2 })),
];
