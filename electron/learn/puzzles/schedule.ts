// Which puzzle comes when. It all follows from the attempts, so nothing else is stored.
import { dayNumber } from '../../../shared/daily.ts';
import type { Puzzle } from '../../../shared/puzzles.ts';
import { randomFor } from '../../games/random.ts';
import type { Attempt } from '../../record/index.ts';

type Listed = Pick<Puzzle, 'id' | 'difficulty' | 'idea'>;

/** A player's mistake comes back until it has been solved on this many different days. */
export const DAYS_TO_LEARN = 2;

/** The next puzzle is drawn from this many that are nearest to the rating. */
const NEAREST = 6;
/** Rating points added to a puzzle's distance if it repeats the last puzzle's idea. */
const SAME_IDEA = 150;
/** Solve skips the daily puzzles of this many coming days. */
const DAYS_AHEAD = 30;

/** Every puzzle, in the order in which they are the daily one from a day on, as YYYY-MM-DD. */
function dailyOrder<One>(set: readonly One[], day: string): One[] {
  const order = randomFor(0, 'daily puzzles').shuffle(set);
  const first = dayNumber(day) % set.length;
  return [...order.slice(first), ...order.slice(0, first)];
}

/** The same for everyone on a day. None comes twice until all have come. */
export function dailyPuzzleIn<One>(set: readonly One[], day: string): One | undefined {
  return dailyOrder(set, day)[0];
}

export function withoutComingDailies<One>(
  set: readonly One[],
  today: string,
  daysAhead = DAYS_AHEAD,
): One[] {
  return dailyOrder(set, today).slice(1 + daysAhead);
}

/** Those never tried, the nearest to the rating first, and then those that were tried longest ago. */
export function freshestFirst<One extends Listed>(
  rating: number,
  set: readonly One[],
  attempts: readonly Attempt[],
): One[] {
  const lastTried = new Map(attempts.map(({ puzzle }, place) => [puzzle, place]));
  const triedAt = ({ id }: One) => lastTried.get(id) ?? -1;
  const lastIdea = set.find(({ id }) => id === attempts.at(-1)?.puzzle)?.idea;
  const distanceTo = ({ difficulty, idea }: One) =>
    Math.abs(difficulty - rating) + (idea === lastIdea ? SAME_IDEA : 0);
  return set.toSorted((a, b) => triedAt(a) - triedAt(b) || distanceTo(a) - distanceTo(b));
}

export function puzzleNear<One extends Listed>(
  rating: number,
  set: readonly One[],
  attempts: readonly Attempt[],
): One | undefined {
  const nearest = freshestFirst(rating, set, attempts).slice(0, NEAREST);
  const untried = nearest.filter(({ id }) => attempts.every(({ puzzle }) => puzzle !== id));
  // Seeded, so that leaving a puzzle without a try brings no other.
  return untried.length > 0 ? randomFor(attempts.length, 'next puzzle').pick(untried) : nearest[0];
}

export function daysSolved(puzzle: string, attempts: readonly Attempt[]): number {
  const solving = attempts.filter((attempt) => attempt.puzzle === puzzle && attempt.solved);
  return new Set(solving.map(({ day }) => day)).size;
}

/** Each gets one try a day until it is learnt. Those that are coming back go before new ones. */
export function mistakesDue<One extends { id: string }>(
  mistakes: readonly One[],
  attempts: readonly Attempt[],
  today: string,
): One[] {
  const byPuzzle = Map.groupBy(attempts, ({ puzzle }) => puzzle);
  const due = mistakes.filter(({ id }) => {
    const earlier = byPuzzle.get(id) ?? [];
    return earlier.every(({ day }) => day !== today) && daysSolved(id, earlier) < DAYS_TO_LEARN;
  });
  return due.sort((a, b) => Number(byPuzzle.has(b.id)) - Number(byPuzzle.has(a.id)));
}
