// Jokers with a drawback.
import { ANY_CARD, COURT, fromTo, ofSuit } from '../../pieces/card-kinds.ts';
import { burnsAny } from '../../pieces/deck-effect.ts';
import { lowersFavourite } from '../../pieces/effect.ts';
import { familyOf } from '../../pieces/joker.ts';
import { again, always, but, eachCounting, eachHeld, gives, pays } from '../../pieces/powers.ts';
import {
  afterEachBlind,
  bossTargets,
  charges,
  eachRound,
  hidesFirst,
  hidesOneIn,
  paysNoInterest,
  punishesFirst,
  punishesRepeats,
  silences,
  targets,
  term,
  wantsAtLeast,
  wantsAtMost,
} from '../../pieces/rule.ts';

const bargain = familyOf('bargain');

export const BARGAIN_JOKERS = [
  bargain('loan-shark', 'uncommon', 'game-icons:shark-jaws', but(always({ times: 2 }), charges(1))),
  bargain(
    'cyclops',
    'uncommon',
    'game-icons:cyclops',
    but(always({ times: 2 }), eachRound({ handSize: -1 })),
  ),
  bargain(
    'sprinter',
    'uncommon',
    'game-icons:sprint',
    but(always({ times: 3 }), eachRound({ plays: -2 })),
  ),
  bargain(
    'hoarder',
    'common',
    'game-icons:locked-chest',
    but(always({ chips: 150 }), eachRound({ discards: -1 })),
  ),
  bargain(
    'sleepwalker',
    'common',
    'game-icons:night-sleep',
    but(always({ mult: 20 }), hidesOneIn(6)),
  ),
  bargain(
    'leveller',
    'common',
    'game-icons:pitchfork',
    but(eachCounting(fromTo('2', '10'), { chips: 15, mult: 3 }), silences(COURT)),
  ),
  bargain(
    'aristocrat',
    'uncommon',
    'game-icons:chess-queen',
    but(eachCounting(COURT, { chips: 40, mult: 6 }), silences(fromTo('2', '8'))),
  ),
  bargain(
    'vampire',
    'uncommon',
    'game-icons:vampire-dracula',
    but(eachCounting(ofSuit('H'), { times: 1.3 }), silences(ofSuit('S'))),
  ),
  bargain(
    'braggart',
    'uncommon',
    'game-icons:megaphone',
    but(always({ times: 2.75 }), targets(40)),
  ),
  bargain(
    'elephant',
    'rare',
    'game-icons:elephant',
    but(always({ chips: 50, times: 3 }), term('jokerSlots', -1)),
  ),
  bargain(
    'spendthrift',
    'common',
    'game-icons:pay-money',
    but(always({ chips: 40, mult: 14 }), paysNoInterest),
  ),
  bargain(
    'dandy',
    'uncommon',
    'game-icons:bow-tie',
    but(always({ times: 2 }), term('discount', -40)),
  ),
  bargain(
    'novelist',
    'uncommon',
    'game-icons:scroll-quill',
    but(always({ times: 2.25 }), punishesRepeats({ times: 0.25 })),
  ),
  bargain(
    'tortoise',
    'uncommon',
    'game-icons:tortoise',
    but(always({ times: 2.25 }), punishesFirst({ times: 0.25 })),
  ),
  bargain(
    'caterer',
    'common',
    'game-icons:chef-toque',
    but(always({ chips: 110 }), wantsAtLeast(5, { times: 0.25 })),
  ),
  bargain(
    'monk',
    'uncommon',
    'game-icons:monk-face',
    but(always({ times: 3 }), wantsAtMost(3, { times: 0.25 })),
  ),
  bargain(
    'litterbug',
    'common',
    'game-icons:banana-peel',
    but(gives({ discards: 4, handSize: 1 }), term('discardFee', 1)),
  ),
  bargain(
    'mercenary',
    'uncommon',
    'game-icons:crossed-swords',
    but(always({ times: 2 }), term('reward', -3)),
  ),
  bargain(
    'firebug',
    'common',
    'game-icons:match-head',
    but(always({ mult: 12 }), afterEachBlind(burnsAny)),
  ),
  bargain(
    'dunce',
    'uncommon',
    'game-icons:pointy-hat',
    but(always({ chips: 60, mult: 15 }), afterEachBlind(lowersFavourite)),
  ),
  bargain('pawnbroker', 'common', 'game-icons:cash', but(pays(8), eachRound({ plays: -1 }))),
  bargain(
    'lightning-rod',
    'common',
    'game-icons:lightning-tree',
    but(eachHeld(ANY_CARD, { mult: 5 }), bossTargets(30)),
  ),
  bargain(
    'spoilsport',
    'common',
    'game-icons:raining',
    but(always({ chips: 50, mult: 8 }), term('charmSlots', -2)),
  ),
  bargain('juggler', 'uncommon', 'game-icons:juggler', but(again(ANY_CARD), hidesFirst(2))),
];
