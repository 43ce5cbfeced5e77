import { boss } from '../../pieces/boss.ts';
import {
  charges,
  disablesFirst,
  hidesFirst,
  hidesOneIn,
  punishesRepeats,
  raisesTarget,
  silences,
  takes,
  wantsAtLeast,
} from '../../pieces/rule.ts';
import { COURT, fromTo, ofSuit } from '../../pieces/card-kinds.ts';

export const BOSSES = [
  boss('rebel', 1, 'game-icons:guillotine', silences(COURT)),
  boss('cynic', 1, 'game-icons:broken-heart', silences(ofSuit('H'))),
  boss('woodcutter', 1, 'game-icons:hatchet', silences(ofSuit('C'))),
  boss('snob', 1, 'game-icons:lorgnette', silences(fromTo('2', '6'))),
  boss('pickpocket', 1, 'game-icons:robber', takes({ handSize: -1 })),
  boss('warden', 2, 'game-icons:padlock', takes({ discards: -2 })),
  boss('curfew', 2, 'game-icons:hourglass', takes({ plays: -1 })),
  boss('fog', 2, 'game-icons:fog', hidesOneIn(5)),
  boss('eclipse', 1, 'game-icons:eclipse', hidesFirst(4)),
  boss('glutton', 1, 'game-icons:gluttony', wantsAtLeast(5, { times: 0.5 })),
  boss('critic', 3, 'game-icons:quill', punishesRepeats({ times: 0.5 })),
  boss('tollkeeper', 1, 'game-icons:gate', charges(2)),
  boss('giant', 3, 'game-icons:giant', raisesTarget(1.5)),
  boss('jailer', 3, 'game-icons:imprisoned', disablesFirst),
];
