// Earlier jokers with new numbers.

import type { JokerId } from '../../../../../shared/games/malatro/pieces.ts';
import { each, grows, growsUntil } from '../../pieces/growth.ts';
import { familyOf, type Joker } from '../../pieces/joker.ts';
import { always, but, ifIncludes, upTo, when } from '../../pieces/powers.ts';
import { charges, eachRound, punishesFirst, targets, wantsAtMost } from '../../pieces/rule.ts';

const bargain = familyOf('bargain');
const multiplying = familyOf('multiplying');

const REVISED = new Map<JokerId, Joker>(
  [
    bargain(
      'sprinter',
      'uncommon',
      'game-icons:sprint',
      but(always({ times: 3 }), eachRound({ plays: -3 })),
    ),
    bargain(
      'monk',
      'uncommon',
      'game-icons:monk-face',
      but(always({ times: 2.5 }), wantsAtMost(3, { times: 0.25 })),
    ),
    bargain(
      'loan-shark',
      'uncommon',
      'game-icons:shark-jaws',
      but(always({ times: 1.75 }), charges(1)),
    ),
    bargain(
      'braggart',
      'uncommon',
      'game-icons:megaphone',
      but(always({ times: 2.25 }), targets(40)),
    ),
    multiplying('surfer', 'uncommon', 'game-icons:waves', ifIncludes('flush', { times: 2.25 })),
    multiplying(
      'hydra',
      'uncommon',
      'game-icons:hydra',
      ifIncludes('three-of-a-kind', { times: 3 }),
    ),
    multiplying(
      'clockmaker',
      'uncommon',
      'game-icons:clockwork',
      when('power.if-repeated', (play) => play.isRepeat, { times: 2.5 }),
    ),
    multiplying('duettist', 'uncommon', 'game-icons:microphone', upTo(2, { times: 2.5 })),
    familyOf('growing')('magpie', 'common', 'game-icons:raven', grows({ mult: 3 }, each('pack'))),
    bargain(
      'tortoise',
      'uncommon',
      'game-icons:tortoise',
      but(always({ times: 1.75 }), punishesFirst({ times: 0.25 })),
    ),
    familyOf('growing')(
      'ascetic',
      'uncommon',
      'game-icons:lotus',
      growsUntil({ times: 1.35 }, each('play'), each('discard')),
    ),
  ].map((joker) => [joker.id, joker]),
);

/** A joker with a catch carries the early antes alone, so each is a step rarer and dearer. */
export function revised(earlier: Joker): Joker {
  const joker = REVISED.get(earlier.id) ?? earlier;
  if (joker.family !== 'bargain') return joker;
  return { ...joker, rarity: joker.rarity === 'common' ? 'uncommon' : 'rare' };
}
