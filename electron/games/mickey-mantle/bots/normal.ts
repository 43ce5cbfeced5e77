import type { Turn, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { ownHand, turnsIn } from '../view.ts';
import { cardScore, PASS_SCORE, waitsForOthers } from './heuristic.ts';
import { masksOf, pilesOf, rankIndex, suitIndex } from './masks.ts';

/** Below any card: a hand that waits for nobody has only to be played out. */
const NEEDLESS_PASS = -1000;
/** The legal turns, the heuristic's favourite first. */
export function rankedMoves(seen: View): Turn[] {
  const piles = pilesOf(seen);
  const hand = masksOf(ownHand(seen));
  const isWaiting = () => hand.some((holding, suit) => waitsForOthers(piles[suit] ?? 0, holding));
  const scoreOf = (move: Turn) => {
    if (move === 'skip') return 0;
    if (move === 'pass') return isWaiting() ? PASS_SCORE : NEEDLESS_PASS;
    const suit = suitIndex(move);
    return cardScore(piles[suit] ?? 0, hand[suit] ?? 0, rankIndex(move));
  };
  // Reversed so that ties go to a pass, the last suit and the highest rank, as in a playout.
  return turnsIn(seen)
    .toReversed()
    .sort((a, b) => scoreOf(b) - scoreOf(a));
}
