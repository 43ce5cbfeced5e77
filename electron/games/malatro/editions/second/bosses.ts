import { boss } from '../../pieces/boss.ts';
import { ENHANCED, ofSuit } from '../../pieces/card-kinds.ts';
import {
  allOf,
  disablesCommon,
  disablesLast,
  hidesOneIn,
  punishesFirst,
  punishesLevels,
  punishesRepeats,
  raisesTarget,
  silences,
  takes,
  term,
  wantsAtMost,
} from '../../pieces/rule.ts';

export const BOSSES = [
  boss('purist', 3, 'game-icons:soap', silences(ENHANCED)),
  boss('taxman', 1, 'game-icons:abacus', term('discardFee', 2)),
  boss('sceptic', 1, 'game-icons:suspicious', punishesFirst({ times: 0.25 })),
  boss('rival', 3, 'game-icons:fencer', punishesLevels(3, { times: 0.75 })),
  boss('bouncer', 4, 'game-icons:barrier', disablesLast),
  boss('dieter', 2, 'game-icons:carrot', wantsAtMost(4, { times: 0.5 })),
  boss(
    'emperor',
    8,
    'game-icons:imperial-crown',
    allOf(raisesTarget(2), takes({ plays: 1, discards: 1 })),
  ),
  boss('inquisitor', 8, 'game-icons:cultist', disablesCommon),
  boss('phantom', 8, 'game-icons:spectre', allOf(hidesOneIn(4), silences(ofSuit('D')))),
  boss(
    'drought',
    8,
    'game-icons:desert-skull',
    allOf(takes({ discards: -2 }), punishesRepeats({ times: 0.75 })),
  ),
];
