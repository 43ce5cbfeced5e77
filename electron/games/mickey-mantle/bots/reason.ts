import type { Card } from '../../../../shared/cards.ts';
import type { Choice } from '../../../../shared/contract.ts';
import type { Contrast, Option, View } from '../../../../shared/games/mickey-mantle/types.ts';
import { ownHand } from '../view.ts';
import { blockedBy, freedBy, goalOf, idlenessOf, openedBy } from './facts.ts';

/** How often the player was left with each card after a move, from 0 to 1. */
export type Leftovers = (move: Option, card: Card) => number;

/** A smaller difference in how often a card is left over explains nothing. */
const TELLING = 0.015;

function leads(seen: View, move: Card, over: Option): Extract<Contrast, { code: 'leads' }> | null {
  const goal = goalOf(move, seen);
  const other = over === 'pass' ? null : goalOf(over, seen);
  if (!goal || goal.waits <= (other?.waits ?? 0)) return null;
  const otherGoal = over === 'pass' ? null : (other ?? idlenessOf(over, seen));
  return { code: 'leads', move, over, goal, otherGoal };
}

function givesLess(seen: View, move: Card, over: Card): Contrast | null {
  const opens = openedBy(over, seen);
  if (opens.length > 0 && openedBy(move, seen).length === 0) {
    return { code: 'opens-nothing', move, over, opens };
  }
  const [blocks, otherBlocks] = [blockedBy(move, seen), blockedBy(over, seen)];
  return otherBlocks > blocks ? { code: 'blocks', move, over, blocks, otherBlocks } : null;
}

function frees(seen: View, move: Card, over: Card): Contrast | null {
  const [card] = freedBy(move, seen);
  const isAlone = card !== undefined && freedBy(over, seen).length === 0;
  return isAlone ? { code: 'frees', move, over, frees: card } : null;
}

/** The weightiest fact on the table that speaks for `move`. `isSaved` says which cards it helps. */
export function factFor(
  seen: View,
  move: Option,
  over: Option,
  isSaved: (card: Card) => boolean = () => true,
): Contrast | null {
  if (move === 'pass') {
    const otherBlocks = over === 'pass' ? 0 : blockedBy(over, seen);
    return over !== 'pass' && otherBlocks > 0
      ? { code: 'holds-back', move, over, otherBlocks }
      : null;
  }
  const leading = leads(seen, move, over);
  if (leading && isSaved(leading.goal.card)) return leading;
  if (over !== 'pass') return givesLess(seen, move, over) ?? frees(seen, move, over);
  return { code: ownHand(seen).length === 1 ? 'goes-out' : 'saves-pass', move, over };
}

/** Why one move did better than another. A fact is told only if the playouts bear it out. */
export function contrast(
  seen: View,
  best: Choice & { move: Option },
  other: Choice & { move: Option },
  leftovers: Leftovers,
): Contrast {
  const [move, over] = [best.move, other.move];
  const saving = (card: Card) => leftovers(over, card) - leftovers(move, card);
  const fact = factFor(seen, move, over, (card) => saving(card) > 0);
  if (fact) return fact;

  const percents = (first: number, second: number) => ({
    percent: Math.round(100 * first),
    otherPercent: Math.round(100 * second),
  });
  // A card that is played is never left over, so that says nothing.
  const [card] = ownHand(seen)
    .filter((one) => one !== move && saving(one) >= TELLING)
    .sort((a, b) => saving(b) - saving(a));
  if (!card) return { code: 'wins-more', move, over, ...percents(best.chance, other.chance) };
  const often = percents(leftovers(move, card), leftovers(over, card));
  return { code: 'left-holding', move, over, card, ...often };
}
