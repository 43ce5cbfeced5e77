// Jokers that make something, each followed by one that feeds on it.

import { DECK } from '../../../../../shared/cards.ts';
import { longestSuitIn } from '../../faces.ts';
import { enhancedAs, ofRank } from '../../pieces/card-kinds.ts';
import { copiesCourt, dyesAny, enhancesSome, turnsAnyInto } from '../../pieces/deck-effect.ts';
import { raisesAll, waters, type Effect } from '../../pieces/effect.ts';
import { familyOf } from '../../pieces/joker.ts';
import {
  always,
  both,
  brings,
  eachCounting,
  eachHeld,
  forEachInDeck,
  forHolding,
} from '../../pieces/powers.ts';
import { afterEachBlind, afterEachBoss } from '../../pieces/rule.ts';
import type { Gain, Play } from '../../scoring/gains.ts';
import { ENHANCEMENTS } from '../first/deck-changes.ts';

const engine = familyOf('engine');

/** It earns its slot from the start, while what it makes is still little. */
const makes = (effect: Effect, gain: Gain) => both(always(gain), brings(afterEachBlind(effect)));

const SUIT = DECK.length / 4;
const MASTERED = 3;

const spareCards = ({ deck }: Play) => Math.max(0, deck.length - DECK.length);
const suitedCards = ({ deck }: Play) => Math.max(0, longestSuitIn(deck).length - SUIT);
const mastered = ({ levels }: Play) =>
  Object.values(levels).filter((level) => level >= MASTERED).length;

export const SMITHS = [
  engine(
    'goldsmith',
    'common',
    'game-icons:ring',
    makes(enhancesSome(2, ENHANCEMENTS.gilded), { chips: 20 }),
  ),
  engine(
    'dragon',
    'uncommon',
    'game-icons:dragon-head',
    both(
      forEachInDeck(enhancedAs('gilded'), { times: 1.2 }),
      eachCounting(enhancedAs('gilded'), { chips: 20 }),
    ),
  ),
  engine(
    'fire-eater',
    'common',
    'game-icons:fire-breath',
    makes(enhancesSome(3, ENHANCEMENTS.fiery), { mult: 4 }),
  ),
  engine(
    'salamander',
    'uncommon',
    'game-icons:salamander',
    eachCounting(enhancedAs('fiery'), { times: 1.6 }),
  ),
  engine(
    'harbourmaster',
    'uncommon',
    'game-icons:lighthouse',
    makes(enhancesSome(2, ENHANCEMENTS.anchored), { mult: 5 }),
  ),
  engine(
    'mermaid',
    'common',
    'game-icons:mermaid',
    eachHeld(enhancedAs('anchored'), { chips: 60, mult: 12 }),
  ),
];

export const SHARPERS = [
  engine(
    'numerologist',
    'common',
    'game-icons:pendulum-swing',
    makes(turnsAnyInto(2, '7'), { chips: 35 }),
  ),
  engine(
    'seventh-son',
    'common',
    'game-icons:seven-pointed-star',
    forEachInDeck(ofRank('7'), { mult: 2 }),
  ),
  engine('rabbit', 'common', 'game-icons:rabbit', makes(copiesCourt(2), { mult: 5 })),
  engine(
    'packrat',
    'uncommon',
    'game-icons:rat',
    forHolding('power.each-spare', spareCards, { times: 1.25 }),
  ),
  engine('dyer', 'common', 'game-icons:rolled-cloth', makes(dyesAny(2), { chips: 35 })),
  engine(
    'patriot',
    'uncommon',
    'game-icons:flying-flag',
    forHolding('power.each-suited', suitedCards, { times: 1.15 }),
  ),
];

export const FARMERS = [
  engine('rainmaker', 'uncommon', 'game-icons:watering-can', makes(waters(1), { chips: 35 })),
  engine(
    'harvester',
    'common',
    'game-icons:scythe',
    forHolding('power.each-growth', ({ growth }) => growth, { chips: 10 }),
  ),
];

export const TEACHERS = [
  engine(
    'governess',
    'uncommon',
    'game-icons:umbrella',
    both(always({ mult: 5 }), brings(afterEachBoss(raisesAll(1)))),
  ),
  engine(
    'prodigy',
    'uncommon',
    'game-icons:podium-winner',
    forHolding('power.each-mastered', mastered, { times: 1.2 }),
  ),
];

export const UNDERTAKER = engine(
  'undertaker',
  'uncommon',
  'game-icons:coffin',
  forHolding('power.each-catch', ({ catches }) => catches, { times: 1.5 }),
);

export const BEAVER = engine(
  'beaver',
  'uncommon',
  'game-icons:beaver',
  forHolding('power.each-discard', ({ discardsLeft }) => discardsLeft, { times: 1.35 }),
);
