import type { BossId, OwnedJoker } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { bossOf, jokerOf } from '../editions/index.ts';
import { playOf } from '../scoring/score.ts';

const ADDING = 0;
const MULTIPLYING = 2;

/** Jokers that add go before those that multiply, and a copier beside a multiplying one. */
function standingOf({ id }: OwnedJoker, position: Position): number {
  const { copies, family, onPlay } = jokerOf(position, id);
  if (copies) return MULTIPLYING - copies;
  const multiplies = family === 'multiplying' || onPlay?.(playOf(position, 'pair', 5), 1)?.times;
  return multiplies ? MULTIPLYING : ADDING;
}

export function inGoodOrder(position: Position): Position {
  const jokers = position.jokers.toSorted(
    (a, b) => standingOf(a, position) - standingOf(b, position),
  );
  return { ...position, jokers };
}

/** Moves that mend the usual order, try a copier elsewhere, or give the boss another joker. */
export function reorderingsToTry(position: Position, comingBoss: BossId | null) {
  const standings = position.jokers.map((owned) => standingOf(owned, position));
  const slots = [...standings.keys()];
  const disabledSlot = bossOf(position, comingBoss)?.disablesSlot;

  return position.jokers.flatMap(({ id }, from) => {
    const isTooEarly = standings.slice(from).some((later) => later < (standings[from] ?? ADDING));
    const isWorthTrying = (to: number) =>
      jokerOf(position, id).copies || to === disabledSlot || (isTooEarly && to === slots.at(-1));
    return slots.filter((to) => to !== from && isWorthTrying(to)).map((to) => ({ from, to }));
  });
}
