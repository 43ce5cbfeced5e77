import {
  PLAY_LIMIT,
  type BossId,
  type OwnedJoker,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { bossOf, jokerOf } from '../editions/index.ts';
import { everyReordering, type Reordering } from '../joker-row.ts';
import type { Joker } from '../pieces/joker.ts';
import type { Play } from '../scoring/gains.ts';
import { playOf } from '../scoring/score.ts';

const ADDING = 0;
const MULTIPLYING = 2;

function multiplies(
  { family, onPlay, onCard, onHeld, value }: Joker,
  position: Position,
  play: Play,
): boolean {
  if (family === 'multiplying' || (value ?? onPlay)?.(play, 1)?.times) return true;
  const react = onCard ?? onHeld;
  return !!react && position.deck.some((face) => react(face)?.times);
}

/** Jokers that add go before those that multiply, and a copier beside a multiplying one. */
function standingsIn(position: Position): number[] {
  const richPlay = { ...playOf(position, 'suited-five', PLAY_LIMIT), isBoss: true };
  return position.jokers.map(({ id }) => {
    const joker = jokerOf(position, id);
    if (joker.copies) return MULTIPLYING - joker.copies;
    return multiplies(joker, position, richPlay) ? MULTIPLYING : ADDING;
  });
}

export function inGoodOrder<P extends Position>(position: P): P {
  const standings = standingsIn(position);
  const standingOf = (joker: OwnedJoker) => standings[position.jokers.indexOf(joker)] ?? ADDING;
  return { ...position, jokers: position.jokers.toSorted((a, b) => standingOf(a) - standingOf(b)) };
}

/** Moves that mend the usual order, try a copier elsewhere, or give the boss another joker. */
export function reorderingsToTry(position: Position, bossId: BossId | null): Reordering[] {
  const standings = standingsIn(position);
  const slots = [...standings.keys()];
  const slot = bossOf(position, bossId)?.disablesSlot;
  const disabledSlot = slot === undefined ? null : slots.at(slot);

  return everyReordering(slots.length).filter(({ from, to }) => {
    const own = standings[from] ?? ADDING;
    const mends = to > from ? (standings[to] ?? own) < own : (standings[to] ?? own) > own;
    return (
      mends ||
      to === disabledSlot ||
      jokerOf(position, (position.jokers[from] as OwnedJoker).id).copies
    );
  });
}
