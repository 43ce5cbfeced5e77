import { rankOf } from '../../../../shared/cards.ts';
import type { Idea } from '../../../../shared/contract.ts';
import type { Option, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { ownHand } from '../view.ts';
import { blockedBy, goalOf, heldBeyond } from './facts.ts';

const FEW_CARDS = 3;

/** What a player gets wrong by choosing `other` where `best` is better. */
export function ideaOf(seen: View, best: Option, other: Option): Idea {
  const isSomeoneClose = seen.counts.some((count, seat) => seat !== seen.seat && count < FEW_CARDS);
  if (ownHand(seen).length <= FEW_CARDS + 1 && isSomeoneClose) return 'endgame';
  if (best === 'pass') return 'blocking';

  const goal = goalOf(best, seen);
  const otherGoal = other === 'pass' ? null : goalOf(other, seen);
  if (goal && rankOf(best) === '7' && goal.waits > (otherGoal?.waits ?? 0)) return 'opening-a-suit';
  if (goal && otherGoal) return 'which-way-first';
  if (goal || other === 'pass') return 'own-way';
  const helpsOthers = blockedBy(other, seen) > blockedBy(best, seen);
  return helpsOthers && heldBeyond(other, seen).length === 0 ? 'blocking' : 'waiting-move';
}
