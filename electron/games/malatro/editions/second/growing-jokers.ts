import {
  BOSS,
  each,
  fades,
  grows,
  growsUntil,
  playWith,
  REPEAT,
  small,
} from '../../pieces/growth.ts';
import { familyOf } from '../../pieces/joker.ts';

const growing = familyOf('growing');

export const GROWING_JOKERS = [
  growing('magpie', 'common', 'game-icons:raven', grows({ mult: 4 }, each('pack'))),
  growing(
    'window-shopper',
    'common',
    'game-icons:shopping-bag',
    grows({ chips: 25 }, each('reroll')),
  ),
  growing('auctioneer', 'uncommon', 'game-icons:gavel', grows({ times: 1.2 }, each('sale'))),
  growing('vagabond', 'uncommon', 'game-icons:walking-boot', grows({ times: 2 }, each('skip'))),
  growing(
    'alchemist',
    'uncommon',
    'game-icons:round-bottom-flask',
    grows({ times: 1.15 }, each('charm')),
  ),
  growing('bookworm', 'common', 'game-icons:bookshelf', grows({ mult: 3 }, each('level'))),
  growing('trophy-hunter', 'uncommon', 'game-icons:stag-head', grows({ times: 1.4 }, BOSS)),
  growing('metronome', 'uncommon', 'game-icons:metronome', grows({ times: 1.15 }, REPEAT)),
  growing(
    'miniaturist',
    'common',
    'game-icons:magnifying-glass',
    grows({ chips: 15 }, small('play', 3)),
  ),
  growing('angler', 'common', 'game-icons:fishing-pole', grows({ mult: 2 }, small('discard', 3))),
  growing(
    'beekeeper',
    'uncommon',
    'game-icons:beehive',
    grows({ times: 1.15 }, playWith('three-of-a-kind')),
  ),
  growing('weaver', 'common', 'game-icons:yarn', grows({ chips: 10 }, playWith('flush'))),
  growing(
    'explorer',
    'common',
    'game-icons:compass',
    growsUntil({ mult: 4 }, each('play'), REPEAT),
  ),
  growing(
    'ascetic',
    'uncommon',
    'game-icons:lotus',
    growsUntil({ times: 1.5 }, each('play'), each('discard')),
  ),
  growing(
    'stoker',
    'uncommon',
    'game-icons:furnace',
    growsUntil({ times: 1.35 }, each('discard'), each('round')),
  ),
  growing(
    'sandcastle',
    'common',
    'game-icons:sand-castle',
    fades(12, { times: 1.1 }, each('discard')),
  ),
];
