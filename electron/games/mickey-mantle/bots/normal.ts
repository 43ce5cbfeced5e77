import type { Card } from '../../../../shared/cards.ts';
import { isBetweenDeals } from '../../../../shared/games/mickey-mantle/turns.ts';
import type { Move, Turn, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { ownHand, turnsIn } from '../view.ts';
import { blockedBy } from './facts.ts';
import { cardScore, PASS_SCORE, waitsForOthers } from './heuristic.ts';
import { masksOf, pilesOf, rankIndex, suitIndex } from './masks.ts';

/** Below any card: a hand that waits for nobody has only to be played out. */
const NEEDLESS_PASS = -1000;
/** What one who holds back sees in each card that is kept stuck in another hand. */
const GRUDGE = 25;

/** The legal turns, the heuristic's favourite first. `reluctance` is taken off a card's score. */
export function rankedMoves(seen: View, reluctance?: (card: Card) => number): Turn[] {
  const piles = pilesOf(seen);
  const hand = masksOf(ownHand(seen));
  const isWaiting = () => hand.some((holding, suit) => waitsForOthers(piles[suit] ?? 0, holding));
  const scoreOf = (move: Turn) => {
    if (move === 'skip') return 0;
    if (move === 'pass') return isWaiting() ? PASS_SCORE : NEEDLESS_PASS;
    const suit = suitIndex(move);
    const score = cardScore(piles[suit] ?? 0, hand[suit] ?? 0, rankIndex(move));
    return score - (reluctance?.(move) ?? 0);
  };
  // Reversed so that ties go to a pass, the last suit and the highest rank, as in a playout.
  return turnsIn(seen)
    .toReversed()
    .sort((a, b) => scoreOf(b) - scoreOf(a));
}

export function normalMove(seen: View): Move {
  return isBetweenDeals(seen) ? 'next' : (rankedMoves(seen)[0] ?? 'skip');
}

/** Normal, but loath to play any card that the others wait for, even one that it needs down. */
export function holdingBackMove(seen: View): Move {
  return rankedMoves(seen, (card) => GRUDGE * blockedBy(card, seen))[0] ?? 'skip';
}
