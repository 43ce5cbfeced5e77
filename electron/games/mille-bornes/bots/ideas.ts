import type { Idea } from '../../../../shared/contract.ts';
import {
  HAZARDS,
  isDistance,
  isHazard,
  isSafety,
  type Safety,
} from '../../../../shared/games/mille-bornes/cards.ts';
import { parseMove, type Move } from '../../../../shared/games/mille-bornes/moves.ts';
import { safetyAgainst } from '../../../../shared/games/mille-bornes/table.ts';
import type { View } from '../../../../shared/games/mille-bornes/types.ts';
import { unseenCounts } from '../../../../shared/games/mille-bornes/unseen.ts';

const playedBy = (move: Move | null) => (move?.verb === 'play' ? move.card : null);

function couldMakeCoup(seen: View, safety: Safety): boolean {
  const unseen = unseenCounts(seen);
  return HAZARDS.some((hazard) => safetyAgainst(seen, hazard) === safety && unseen[hazard] > 0);
}

/** What a player gets wrong by choosing `otherMove` where `bestMove` is better. */
export function ideaOf(seen: View, bestMove: string, otherMove: string): Idea {
  if (seen.phase.name === 'extension') return 'extension';
  if (seen.phase.name === 'coup') return 'saving-a-coup';
  const [best, other] = [playedBy(parseMove(bestMove)), playedBy(parseMove(otherMove))];

  if (isSafety(other) && couldMakeCoup(seen, other)) return 'saving-a-coup';
  if (isSafety(best)) return 'safety-now';
  if (isHazard(best)) return isHazard(other) ? 'which-hazard' : 'attack';
  if (isDistance(best)) return isDistance(other) ? 'counting-miles' : 'driving-on';
  if (best) return 'getting-going';
  return other ? 'holding-back' : 'what-to-discard';
}
