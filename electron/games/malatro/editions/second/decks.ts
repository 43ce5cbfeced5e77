import { DECK, rankOf, type Rank } from '../../../../../shared/cards.ts';
import { phrase } from '../../../../../shared/words/messages.ts';
import { bringsCharm } from '../../pieces/effect.ts';
import {
  holding,
  levelling,
  playing,
  reaching,
  scoring,
  skipping,
  usingCharms,
  winningAt,
} from '../../pieces/feat.ts';
import {
  afterEachBlind,
  allOf,
  eachRound,
  hidesOneIn,
  onEveryPlay,
  targets,
  term,
} from '../../pieces/rule.ts';
import { deck, madeOf } from '../../pieces/terms.ts';

const without = (...ranks: Rank[]) => DECK.filter((card) => !ranks.includes(rankOf(card)));

const PIQUET = without('2', '3', '4', '5', '6');
const PINOCHLE = without('2', '3', '4', '5', '6', '7', '8').flatMap((card) => [card, card]);

export const DECKS = [
  deck('plain', 'game-icons:card-ace-spades', null, { text: phrase('power.plain-deck') }),
  madeOf(
    PIQUET,
    phrase('power.piquet-deck'),
    deck('piquet', 'game-icons:fleur-de-lys', reaching(4), targets(80)),
  ),
  madeOf(
    PINOCHLE,
    phrase('power.pinochle-deck'),
    deck('pinochle', 'game-icons:card-queen-spades', playing('four-of-a-kind'), targets(100)),
  ),
  deck(
    'miser',
    'game-icons:strongbox',
    holding(40),
    allOf(term('interest', 10), term('reward', 3), term('playPay', -1)),
  ),
  deck(
    'witch',
    'game-icons:cauldron',
    usingCharms(10),
    allOf(afterEachBlind(bringsCharm), term('charmSlots', 1), eachRound({ handSize: -1 })),
  ),
  deck(
    'duellist',
    'game-icons:crossed-pistols',
    scoring(50_000),
    allOf(eachRound({ plays: -2, discards: 2 }), onEveryPlay({ times: 1.75 }), term('playPay', 1)),
  ),
  deck('plodder', 'game-icons:snail', winningAt(1), eachRound({ plays: 2, discards: -3 })),
  deck(
    'wanderer',
    'game-icons:caravan',
    skipping(4),
    allOf(term('skipPay', 8), term('shelves', -1)),
  ),
  deck(
    'scholar',
    'game-icons:open-book',
    levelling(8),
    allOf(term('levelSteps', 1), term('jokerSlots', -1)),
  ),
  deck(
    'masquerade',
    'game-icons:carnival-mask',
    winningAt(2),
    allOf(eachRound({ handSize: 2 }), hidesOneIn(4)),
  ),
];
