// The orders of a row of jokers that can score differently, so that a search need try no others.
import { DECK } from '../../../../shared/cards.ts';
import { PLAY_LIMIT, type Face, type OwnedJoker } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { bossOf, combinationsIn, jokerOf } from '../editions/index.ts';
import { withJokerMoved, type Reordering } from '../joker-row.ts';
import type { Powers } from '../pieces/joker.ts';
import type { Gain } from '../scoring/gains.ts';
import { lineupOf } from '../scoring/lineup.ts';
import { playOf } from '../scoring/score.ts';

/** What a joker may do to the multiplier at one stage of scoring. The best order is this one. */
const ROLES = ['adds', 'both', 'multiplies'] as const;
type Role = (typeof ROLES)[number];

const PROBES: Face[] = DECK.flatMap((card): Face[] => [
  { card, enhancement: null },
  { card, enhancement: 'heavy' },
]);

function roleOf(gains: readonly (Gain | null | undefined)[]): Role | null {
  const multiplies = gains.some((gain) => gain?.times);
  if (gains.some((gain) => gain?.mult)) return multiplies ? 'both' : 'adds';
  return multiplies ? 'multiplies' : null;
}

/** For each joker's powers, its role with the cards played, with those held, and with the play. */
function rolesIn(position: Position): Map<Powers, (Role | null)[]> {
  const plays = combinationsIn(position).flatMap((combination) =>
    Array.from({ length: PLAY_LIMIT }, (_, size) => playOf(position, combination, size + 1)),
  );
  return new Map(
    position.jokers.map(({ id, count }) => {
      const joker = jokerOf(position, id);
      const stages = [
        PROBES.map((face) => joker.onCard?.(face)),
        PROBES.map((face) => joker.onHeld?.(face)),
        plays.map((play) => joker.onPlay?.(play, count)),
      ];
      return [joker, stages.map(roleOf)];
    }),
  );
}

function* permutations<Item>(items: readonly Item[]): Generator<Item[]> {
  if (items.length === 0) yield [];
  for (const [place, first] of items.entries()) {
    for (const rest of permutations(items.toSpliced(place, 1))) yield [first, ...rest];
  }
}

/** The longest choice of these numbers that rises. */
function longestRise(numbers: readonly number[]): number[] {
  const longest = (lists: number[][]) =>
    lists.reduce((most, list) => (list.length > most.length ? list : most), []);
  const rises: number[][] = [];
  for (const number of numbers) {
    rises.push([...longest(rises.filter((rise) => (rise.at(-1) ?? 0) < number)), number]);
  }
  return longest(rises);
}

/** The fewest moves that put the jokers from these slots in this order, and the row after them. */
function movedInto(order: readonly number[], jokers: readonly OwnedJoker[]) {
  const staying = longestRise(order);
  const moves: Reordering[] = [];
  let slots = [...jokers.keys()];
  for (const [place, slot] of order.entries()) {
    if (staying.includes(slot)) continue;
    const from = slots.indexOf(slot);
    const to = slots.toSpliced(from, 1).indexOf(order[place - 1] ?? -1) + 1;
    moves.push({ from, to });
    slots = withJokerMoved(slots, from, to);
  }
  return { moves, jokers: slots.map((slot) => jokers[slot] as OwnedJoker) };
}

/** Two rows with the same `steps` score alike. No row with the same `scorers` beats an ideal one. */
function traitsOf(position: Position, roles: ReturnType<typeof rolesIn>) {
  const numbers = [...roles.keys()];
  const lineup = lineupOf(position).map(({ powers }) => powers);
  let isIdeal = true;
  const steps = [0, 1, 2].map((stage) => {
    const runs: { role: Role; members: number[] }[] = [];
    for (const powers of lineup) {
      const [role, last] = [roles.get(powers)?.[stage], runs.at(-1)];
      if (!role) continue;
      const number = numbers.indexOf(powers);
      if (last?.role === role && role !== 'both') {
        last.members.push(number);
        continue;
      }
      if (last && ROLES.indexOf(last.role) >= ROLES.indexOf(role)) isIdeal = false;
      runs.push({ role, members: [number] });
    }
    return runs.map(({ members }) => members.sort().join()).join(' ');
  });
  const scorers = lineup
    .map((powers) => numbers.indexOf(powers))
    .sort()
    .join();
  return { scorers, steps: steps.join('/'), isIdeal };
}

/** The row as it stands, and then every order that might score more, the fewest moves first. */
export function ordersOf(position: Position): Reordering[][] {
  const { jokers } = position;
  const roles = rolesIn(position);
  const isPlaceTelling =
    bossOf(position, position.bossId)?.disablesSlot !== undefined ||
    jokers.some(({ id }) => jokerOf(position, id).copies);
  const movable = [...roles.values()].flatMap((stages, slot) =>
    isPlaceTelling || stages.some(Boolean) ? slot : [],
  );

  const rows = [...permutations(movable)]
    .map((order) => movedInto(order, jokers))
    .sort((a, b) => a.moves.length - b.moves.length)
    .map(({ moves, jokers: row }) => ({ moves, ...traitsOf({ ...position, jokers: row }, roles) }));
  const kept = [...Map.groupBy(rows, ({ scorers }) => scorers).values()].flatMap((group) => {
    const unlike = [...Map.groupBy(group, ({ steps }) => steps).values()];
    return group.find(({ isIdeal }) => isIdeal) ?? unlike.flatMap(([first]) => first ?? []);
  });
  const others = kept.map(({ moves }) => moves).filter(({ length }) => length > 0);
  return [[], ...others.sort((a, b) => a.length - b.length)];
}
