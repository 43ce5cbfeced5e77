import { bringsJoker, losesCheapest, lowersFavourite, takesRent } from '../../pieces/effect.ts';
import { finishing, winningAt } from '../../pieces/feat.ts';
import {
  afterEachBlind,
  afterEachBoss,
  allOf,
  bindsAllButCommon,
  punishesRepeats,
  stocks,
  targets,
  term,
  bossTargets,
} from '../../pieces/rule.ts';
import { deck, stake } from '../../pieces/terms.ts';
import { STAKES as SECOND_STAKES } from '../second/terms.ts';

export const DECKS = [
  deck(
    'patron',
    'game-icons:jewel-crown',
    finishing(2),
    allOf(term('finishChances', 19), term('jokerSlots', -1)),
  ),
  deck(
    'impresario',
    'game-icons:director-chair',
    winningAt(3),
    allOf(stocks('common'), afterEachBoss(bringsJoker('rare'))),
  ),
];

export const STAKES = [
  ...SECOND_STAKES.slice(0, 1),
  stake(2, 'game-icons:receive-money', afterEachBlind(takesRent(4))),
  stake(3, 'game-icons:archery-target', targets(5)),
  stake(4, 'game-icons:stakes-fence', bindsAllButCommon),
  stake(5, 'game-icons:pocket-watch', punishesRepeats({ times: 0.9 })),
  stake(6, 'game-icons:crowned-skull', bossTargets(10)),
  stake(7, 'game-icons:cut-diamond', afterEachBoss(lowersFavourite)),
  stake(8, 'game-icons:black-hole-bolas', allOf(targets(20), afterEachBoss(losesCheapest(3)))),
];
