import type { Move, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { movesIn, ownHand } from '../view.ts';
import { cardScore } from './heuristic.ts';
import { masksOf, rankIndex, suitIndex } from './masks.ts';

/** The legal moves, the heuristic's favourite first. */
export function rankedMoves(seen: View): Move[] {
  const piles = masksOf(seen.history);
  const hand = masksOf(ownHand(seen));
  const scoreOf = (move: Move) => {
    if (move === 'skip') return 0;
    const suit = suitIndex(move);
    return cardScore(piles[suit] ?? 0, hand[suit] ?? 0, rankIndex(move));
  };
  // Reversed so that ties go to the last suit and the highest rank, as they do in a playout.
  return movesIn(seen)
    .toReversed()
    .sort((a, b) => scoreOf(b) - scoreOf(a));
}

export function normalMove(seen: View): Move {
  return rankedMoves(seen)[0] ?? 'skip';
}
