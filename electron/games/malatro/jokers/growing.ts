import type { Combination, Effect } from '../../../../shared/games/malatro/pieces.ts';
import { includes } from '../scoring/combinations.ts';
import { gainText, scaled } from '../scoring/effects.ts';
import { combinationPhrase, familyOf, type Happening, type Powers } from './joker.ts';

interface Occasion {
  noun: string;
  is(happening: Happening): boolean;
}

const PLAY: Occasion = { noun: 'play', is: ({ type }) => type === 'play' };
const DISCARD: Occasion = { noun: 'discard', is: ({ type }) => type === 'discard' };
const ROUND: Occasion = { noun: 'round', is: ({ type }) => type === 'round' };

const playWith = (part: Combination): Occasion => ({
  noun: `play that includes ${combinationPhrase(part)}`,
  is: (happening) => happening.type === 'play' && includes(happening.combination, part),
});

function changes(step: Effect, occasion: Occasion, change: 1 | -1): Powers {
  const size = step.times ? step.times - 1 : (step.chips ?? step.mult);
  const trend = `${change > 0 ? 'growing' : 'shrinking'} by ${size} after each ${occasion.noun}`;
  return {
    text: (count) => `${gainText(scaled(step, count))}, ${trend}`,
    onPlay: (_play, count) => (count > 0 ? scaled(step, count) : null),
    growth: (happening) => (occasion.is(happening) ? change : 0),
  };
}

const grows = (step: Effect, occasion: Occasion) => changes(step, occasion, 1);

const fades = (startingCount: number, step: Effect, occasion: Occasion): Powers => ({
  ...changes(step, occasion, -1),
  startingCount,
});

const growing = familyOf('growing');

export const GROWING_JOKERS = [
  growing('Beanstalk', 'uncommon', 'game-icons:beanstalk', grows({ mult: 1 }, PLAY)),
  growing('Ragpicker', 'common', 'game-icons:knapsack', grows({ chips: 5 }, DISCARD)),
  growing('Pilgrim', 'common', 'game-icons:hiking', grows({ chips: 15 }, playWith('straight'))),
  growing('Cobbler', 'common', 'game-icons:boots', grows({ mult: 2 }, playWith('two-pair'))),
  growing('Old Oak', 'rare', 'game-icons:oak', grows({ times: 1.25 }, ROUND)),
  growing('Snowman', 'common', 'game-icons:snowman', fades(12, { chips: 10 }, PLAY)),
  growing('Candle', 'common', 'game-icons:candle-light', fades(6, { mult: 3 }, ROUND)),
];
