import type { Card } from '../../../../shared/cards.ts';
import type { Contrast, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { ownHand } from '../view.ts';
import { blockedBy, freedBy, goalOf, openedBy } from './facts.ts';

type Option = Card | 'pass';

function leads(seen: View, move: Card, rival: Option): Contrast | null {
  const goal = goalOf(move, seen);
  const rivalGoal = rival === 'pass' ? null : goalOf(rival, seen);
  const isLonger = goal !== null && goal.waits > (rivalGoal?.waits ?? 0);
  return isLonger ? { code: 'leads', move, rival, goal, rivalGoal } : null;
}

function overPass(seen: View, move: Card): Contrast {
  if (ownHand(seen).length === 1) return { code: 'goes-out', move };
  return leads(seen, move, 'pass') ?? { code: 'saves-pass', move };
}

function holdsBack(seen: View, rival: Card): Contrast | null {
  const rivalBlocks = blockedBy(rival, seen);
  return rivalBlocks > 0 ? { code: 'holds-back', rival, rivalBlocks } : null;
}

function givesLess(seen: View, move: Card, rival: Card): Contrast | null {
  const opens = openedBy(rival, seen);
  if (opens.length > 0 && openedBy(move, seen).length === 0) {
    return { code: 'opens-nothing', move, rival, opens };
  }
  const blocks = blockedBy(move, seen);
  const rivalBlocks = blockedBy(rival, seen);
  return rivalBlocks > blocks ? { code: 'blocks', move, rival, blocks, rivalBlocks } : null;
}

function frees(seen: View, move: Card, rival: Card): Contrast | null {
  const [card] = freedBy(move, seen);
  const isAlone = card !== undefined && freedBy(rival, seen).length === 0;
  return isAlone ? { code: 'frees', move, rival, frees: card } : null;
}

/** The weightiest fact that speaks for `move` against `rival`, which the search put next. */
export function contrast(seen: View, move: Option, rival: Option, isAhead: boolean): Contrast {
  if (rival === 'pass') return move === 'pass' ? { code: 'only-move', move } : overPass(seen, move);
  const fact =
    move === 'pass'
      ? holdsBack(seen, rival)
      : (leads(seen, move, rival) ?? givesLess(seen, move, rival) ?? frees(seen, move, rival));
  return fact ?? { code: 'played-out', move, rival, isAhead };
}
