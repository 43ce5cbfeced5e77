import { charm, inRound, strong } from '../../pieces/charm.ts';
import { copies, demotes, enhances, removes, turnsInto } from '../../pieces/deck-change.ts';
import {
  addsDiscards,
  addsPlays,
  bringsJoker,
  dismissesBoss,
  doublesMoney,
  finishesAny,
  finishesFirst,
  paysOut,
  paysSellValues,
  raisesAll,
  raisesFavourite,
  raisesLastPlayed,
} from '../../pieces/effect.ts';
import {
  bossTargets,
  eachRound,
  hidesFirst,
  paysNoInterest,
  targets,
  term,
} from '../../pieces/rule.ts';
import { DECK_CHANGES, ENHANCEMENTS } from '../first/deck-changes.ts';
import { FINISHES } from './terms.ts';

export const CHARMS = [
  ...DECK_CHANGES,
  charm('demotion', 2, 'game-icons:armor-downgrade', demotes(3)),
  charm('coronation', 3, 'game-icons:throne-king', turnsInto(2, 'K')),
  charm('horseshoe', 4, 'game-icons:horseshoe', inRound(addsPlays(1))),
  charm('feather-duster', 2, 'game-icons:feather', inRound(addsDiscards(2))),
  charm('bribe', 5, 'game-icons:envelope', inRound(dismissesBoss)),
  charm('notebook', 3, 'game-icons:notebook', inRound(raisesLastPlayed(2))),
  charm('lantern', 3, 'game-icons:lantern', raisesFavourite(1)),
  charm('wishbone', 4, 'game-icons:crossed-bones', doublesMoney(12)),
  charm('appraisal', 4, 'game-icons:price-tag', paysSellValues),
  charm('calling-card', 4, 'game-icons:ringing-bell', bringsJoker('uncommon')),
  charm('beeswax', 6, 'game-icons:honeycomb', finishesAny),
  strong('devils-bargain', 'game-icons:devil-mask', bringsJoker('rare'), term('reward', -1)),
  strong('midas-touch', 'game-icons:glowing-hands', paysOut(30), paysNoInterest),
  strong('forbidden-book', 'game-icons:evil-book', raisesFavourite(3), eachRound({ discards: -1 })),
  strong('comet', 'game-icons:comet-spark', raisesAll(2), eachRound({ handSize: -1 })),
  strong('black-mirror', 'game-icons:crystal-ball', finishesFirst(FINISHES.echoing), targets(40)),
  strong('hall-of-mirrors', 'game-icons:duality', copies(4), hidesFirst(2)),
  strong('wildfire', 'game-icons:burning-forest', removes(5), term('charmSlots', -1)),
  strong('deep-frost', 'game-icons:frozen-orb', enhances(5, ENHANCEMENTS.crystal), bossTargets(20)),
];
