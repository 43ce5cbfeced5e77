// These take the places of earlier jokers.

import { familyOf } from '../../pieces/joker.ts';
import { always, but } from '../../pieces/powers.ts';
import { eachRound } from '../../pieces/rule.ts';

export const REVISED_JOKERS = [
  familyOf('bargain')(
    'sprinter',
    'uncommon',
    'game-icons:sprint',
    but(always({ times: 3 }), eachRound({ plays: -3 })),
  ),
];
