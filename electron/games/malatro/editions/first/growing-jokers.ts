import { each, fades, grows, playWith } from '../../pieces/growth.ts';
import { familyOf } from '../../pieces/joker.ts';

const growing = familyOf('growing');

export const GROWING_JOKERS = [
  growing('beanstalk', 'uncommon', 'game-icons:beanstalk', grows({ mult: 1 }, each('play'))),
  growing('ragpicker', 'common', 'game-icons:knapsack', grows({ chips: 5 }, each('discard'))),
  growing('pilgrim', 'common', 'game-icons:hiking', grows({ chips: 15 }, playWith('straight'))),
  growing('cobbler', 'common', 'game-icons:boots', grows({ mult: 2 }, playWith('two-pair'))),
  growing('old-oak', 'rare', 'game-icons:oak', grows({ times: 1.25 }, each('round'))),
  growing('snowman', 'common', 'game-icons:snowman', fades(12, { chips: 10 }, each('play'))),
  growing('candle', 'common', 'game-icons:candle-light', fades(6, { mult: 3 }, each('round'))),
];
